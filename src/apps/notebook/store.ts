// The reader's notebooks, and the one that is open in this tab. Nothing here overwrites words that
// this tab has not seen: where two tabs disagree, this one's words become a copy.
import * as v from 'valibot';
import { type SiteStorage, openCollection, type Unreadable } from '#platform/storage/collection.ts';
import {
  bare,
  isSame,
  LONGEST_TITLE,
  NOTEBOOK,
  OUTPUTS,
  titleOf,
  type StoredNotebook,
  type Notebook,
} from '#formats/notebook/notebook.ts';
import { OutputSchema, type Output } from './outputs.ts';

export interface Open {
  readonly id: string;
  readonly kept: StoredNotebook;
}

/** What another tab has done to the open notebook. */
type News = 'none' | 'changed' | 'copied' | 'deleted';

export interface StoredRun {
  readonly source: string;
  readonly outputs: readonly Output[];
}

/** In characters of JSON. A browser stores about five million, and answers need them more. */
const ROOM_FOR_OUTPUTS = { one: 300_000, all: 1_000_000 };
const NOT_KEPT = 'This output was too large to keep. Run the cell to see it again.';

export interface NotebookStore {
  /** The latest first. */
  list(): Open[];
  current(): Open | undefined;
  /** Opens this notebook, or else the one last opened. */
  reopen(id?: string): Open | undefined;
  /** Opens it as a notebook of its own, unless an unchanged copy is already here. */
  adopt(notebook: Notebook, isForeign: boolean): Open;
  save(notebook: Notebook): 'saved' | 'copied';
  trust(): void;
  /** The stored outputs of the open notebook. */
  runs(): StoredRun[];
  saveRuns(runs: readonly StoredRun[]): void;
  /** Tries again to store what the browser has refused. */
  retry(): void;
  /** Returns the way to bring it back. */
  remove(id: string): () => void;
  hear(): News;
  /** Why some notebook is held only by this tab, if one is. */
  trouble(): string | undefined;
  hasUnsavedWork(): boolean;
  unreadable(): Unreadable[];
}

export function createNotebookStore(
  site: SiteStorage,
  newId: () => string,
  clock: () => number,
): NotebookStore {
  const collection = openCollection(NOTEBOOK, site);
  const outputs = openCollection(OUTPUTS, site);
  const bookmark = openCollection({ name: 'bookmark', version: 1, schema: v.string() }, site);
  /** What the browser would not store, with what it held before. */
  const unstored = new Map<
    string,
    { kept: StoredNotebook; stored: StoredNotebook | undefined; error: string }
  >();
  let open: Open | undefined;

  const read = (id: string): StoredNotebook | undefined =>
    unstored.get(id)?.kept ?? collection.read(id);

  function write(id: string, kept: StoredNotebook): Open {
    let written = collection.write(id, kept);
    if (!written.ok) {
      // Running makes outputs again, and nothing makes words again.
      outputs.clear();
      written = collection.write(id, kept);
    }
    if (written.ok) unstored.delete(id);
    else unstored.set(id, { kept, stored: collection.read(id), error: written.error });
    return { id, kept };
  }

  function select(chosen: Open): Open {
    if (!unstored.has(chosen.id)) bookmark.write('notebook', chosen.id);
    return (open = chosen);
  }

  function list(): Open[] {
    const all = collection.all();
    for (const [id, { kept }] of unstored) all.set(id, kept);
    return [...all]
      .map(([id, kept]) => ({ id, kept }))
      .sort((one, other) => other.kept.savedAt - one.kept.savedAt);
  }

  /** What another tab has stored in place of the open notebook. */
  function rival({ id, kept }: Open): StoredNotebook | undefined {
    const stored = collection.read(id);
    const seen = unstored.has(id) ? unstored.get(id)?.stored : kept;
    return stored && !(seen && isSame(stored, seen)) ? stored : undefined;
  }

  function copy(id: string, kept: StoredNotebook): 'copied' {
    unstored.delete(id);
    const title = `${titleOf(kept).slice(0, LONGEST_TITLE - 7)} (copy)`;
    select(write(newId(), { ...kept, title }));
    return 'copied';
  }

  function retry(): void {
    for (const [id, { kept }] of [...unstored]) if (!rival({ id, kept })) write(id, kept);
  }

  return {
    list,
    retry,
    current: () => open,
    reopen(wanted) {
      for (const id of [wanted, bookmark.read('notebook')]) {
        const kept = id === undefined ? undefined : read(id);
        if (kept) return select({ id: id as string, kept });
      }
      const [latest] = list();
      return latest && select(latest);
    },
    adopt(notebook, isForeign) {
      const twin = list().find(({ kept }) => kept.revision === 0 && isSame(kept, notebook));
      const fresh = { ...bare(notebook), revision: 0, savedAt: clock(), isForeign };
      return select(write(twin?.id ?? newId(), fresh));
    },
    save(notebook) {
      const before = open as Open;
      if (isSame(notebook, before.kept)) return 'saved';
      const revision = before.kept.revision + 1;
      const kept = { ...before.kept, ...bare(notebook), revision, savedAt: clock() };
      if (rival(before)) return copy(before.id, kept);
      select(write(before.id, kept));
      if (!unstored.has(before.id)) retry();
      return 'saved';
    },
    trust() {
      if (open?.kept.isForeign && !rival(open)) {
        open = write(open.id, { ...open.kept, isForeign: false });
      }
    },
    runs() {
      const runs = open && !open.kept.isForeign ? outputs.read(open.id)?.runs : undefined;
      return (runs ?? []).map(({ source, outputs }) => ({
        source,
        outputs: outputs.filter((output): output is Output => v.is(OutputSchema, output)),
      }));
    },
    saveRuns(all) {
      if (!open || !collection.read(open.id)) return;
      let room = ROOM_FOR_OUTPUTS.one;
      const runs = all.map(({ source, outputs }) => {
        const size = JSON.stringify([source, outputs]).length;
        if (size > room) return { source, outputs: [{ kind: 'notice', text: NOT_KEPT }] };
        room -= size;
        return { source, outputs: [...outputs] };
      });
      if (!outputs.write(open.id, { at: clock(), runs }).ok) outputs.remove(open.id);
      room = ROOM_FOR_OUTPUTS.all;
      for (const [id, one] of [...outputs.all()].sort(([, a], [, b]) => b.at - a.at)) {
        room -= JSON.stringify(one).length;
        if (room < 0) outputs.remove(id);
      }
    },
    remove(id) {
      const [kept, shown] = [read(id), outputs.read(id)];
      outputs.remove(id);
      unstored.delete(id);
      collection.remove(id);
      return () => {
        // Another tab may have gone on with it under the old id.
        const back = kept && select(write(read(id) ? newId() : id, kept));
        if (back && shown) outputs.write(back.id, shown);
      };
    },
    hear() {
      if (!open) return 'none';
      const { id, kept } = open;
      const stored = rival(open);
      if (!stored) return read(id) ? 'none' : 'deleted';
      // A change that did not build on ours was made at the same moment.
      if (unstored.has(id) || stored.revision <= kept.revision) return copy(id, kept);
      open = { id, kept: stored };
      return 'changed';
    },
    trouble: () => [...unstored.values()].at(-1)?.error,
    hasUnsavedWork: () => [...unstored.values()].some(({ kept }) => kept.revision > 0),
    unreadable: collection.unreadable,
  };
}
