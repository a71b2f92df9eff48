// The reader's notebooks, and the one that is open in this tab. Nothing here overwrites words that
// this tab has not seen: where two tabs disagree, this one's words become a copy.
import * as v from 'valibot';
import { type SiteStorage, openCollection, type Unreadable } from '#platform/storage/collection.ts';
import { bare, isSame, LONGEST_TITLE, titleOf, type Notebook } from '#formats/notebook/notebook.ts';
import { NOTEBOOK, type Kept } from '#formats/notebook/stored.ts';

export interface Open {
  readonly id: string;
  readonly kept: Kept;
}

/** What another tab has done to the open notebook. */
export type News = 'none' | 'changed' | 'copied' | 'deleted';

export interface Keeper {
  /** The latest first. */
  list(): Open[];
  current(): Open | undefined;
  /** Opens this notebook, or else the one last opened. */
  reopen(id?: string): Open | undefined;
  /** Opens it as a notebook of its own, unless an unchanged copy is already here. */
  adopt(notebook: Notebook, isForeign: boolean): Open;
  save(notebook: Notebook): 'saved' | 'copied';
  trust(): void;
  /** Returns the way to bring it back. */
  remove(id: string): () => void;
  hear(): News;
  /** Why some notebook is held only by this tab, if one is. */
  trouble(): string | undefined;
  hasUnsavedWork(): boolean;
  unreadable(): Unreadable[];
  watch(listener: () => void): () => void;
}

export function createKeeper(site: SiteStorage, newId: () => string, clock: () => number): Keeper {
  const collection = openCollection(NOTEBOOK, site);
  const bookmark = openCollection({ name: 'bookmark', version: 1, schema: v.string() }, site);
  /** What the browser would not store, with what it held before. */
  const unstored = new Map<string, { kept: Kept; stored: Kept | undefined; error: string }>();
  let open: Open | undefined;

  const read = (id: string): Kept | undefined => unstored.get(id)?.kept ?? collection.read(id);

  function write(id: string, kept: Kept): Open {
    const written = collection.write(id, kept);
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
  function rival({ id, kept }: Open): Kept | undefined {
    const stored = collection.read(id);
    const seen = unstored.has(id) ? unstored.get(id)?.stored : kept;
    return stored && !(seen && isSame(stored, seen)) ? stored : undefined;
  }

  function copy(id: string, kept: Kept): 'copied' {
    unstored.delete(id);
    const title = `${titleOf(kept).slice(0, LONGEST_TITLE - 7)} (copy)`;
    select(write(newId(), { ...kept, title }));
    return 'copied';
  }

  /** There is room again, perhaps for the others too. */
  function storeTheRest(): void {
    for (const [id, { kept }] of [...unstored]) if (!rival({ id, kept })) write(id, kept);
  }

  return {
    list,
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
      if (!unstored.has(before.id)) storeTheRest();
      return 'saved';
    },
    trust() {
      if (open?.kept.isForeign && !rival(open)) {
        open = write(open.id, { ...open.kept, isForeign: false });
      }
    },
    remove(id) {
      const kept = read(id);
      unstored.delete(id);
      collection.remove(id);
      // Another tab may have gone on with it under the old id.
      return () => void (kept && select(write(read(id) ? newId() : id, kept)));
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
    watch: collection.watch,
  };
}
