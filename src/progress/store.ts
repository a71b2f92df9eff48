// A student's progress on this device. Every read goes to the storage, so it is never stale.
import { ok, type Result } from '#engine/result.ts';
import { download } from '#platform/files.ts';
import {
  openCollection,
  siteStorage,
  type Collection,
  type RecordKind,
  type Unreadable,
} from '#platform/storage/collection.ts';
import { newcomers, NOTEBOOK } from '#formats/notebook/notebook.ts';
import { writeProgress, type ProgressFile } from '#formats/progress/file.ts';
import {
  FIGURE,
  PLACE,
  WORK,
  type PlaceReached,
  type Progress,
  type SavedFigure,
  type Work,
} from '#formats/progress/records.ts';

export interface Store {
  readonly work: Collection<Work>;
  readonly figures: Collection<SavedFigure>;
  readonly places: Collection<PlaceReached>;
  read(): Progress;
  /** Merges a file with what is here, all or nothing. Returns how many records changed. */
  import(incoming: ProgressFile): Result<number>;
  /** Downloads the file, with any work that the storage has refused. Returns the file's name. */
  export(unsaved?: Partial<Progress>): string;
  /** Leaves the notebooks. */
  clear(): void;
  unreadable(): Unreadable[];
  discardUnreadable(): void;
}

interface Change {
  make(): Result<void>;
  undo(): void;
}

function changes<Value>(
  collection: Collection<Value>,
  incoming: ReadonlyMap<string, Value>,
  merge: RecordKind<Value>['merge'],
): Change[] {
  return [...incoming].flatMap(([id, theirs]) => {
    const before = collection.read(id);
    const value = merge?.(before ?? theirs, theirs) ?? theirs;
    if (JSON.stringify(before) === JSON.stringify(value)) return [];
    return {
      make: () => collection.write(id, value),
      undo: () => (before === undefined ? collection.remove(id) : collection.write(id, before)),
    };
  });
}

export function openStore(site = siteStorage()): Store {
  const work = openCollection(WORK, site);
  const figures = openCollection(FIGURE, site);
  const places = openCollection(PLACE, site);
  const notebooks = openCollection(NOTEBOOK, site);
  const collections = [work, figures, places, notebooks];

  return {
    work,
    figures,
    places,
    read: () => ({ work: work.all(), figures: figures.all(), places: places.all() }),
    import(incoming) {
      const needed = [
        ...changes(work, incoming.work, WORK.merge),
        ...changes(figures, incoming.figures, FIGURE.merge),
        ...changes(places, incoming.places, PLACE.merge),
        ...changes(notebooks, newcomers(notebooks.all(), incoming.notebooks), undefined),
      ];
      for (const [index, change] of needed.entries()) {
        const made = change.make();
        if (made.ok) continue;
        for (const done of needed.slice(0, index).reverse()) done.undo();
        return made;
      }
      return ok(needed.length);
    },
    export(unsaved = {}) {
      const now = new Date();
      // Swedish dates are year first, and this one is the student's own day.
      const name = `nim-and-hex-progress-${now.toLocaleDateString('sv')}.json`;
      const file = {
        work: new Map([...work.all(), ...(unsaved.work ?? [])]),
        figures: new Map([...figures.all(), ...(unsaved.figures ?? [])]),
        places: places.all(),
        notebooks: notebooks.all(),
      };
      download(name, writeProgress(file, now), 'application/json');
      return name;
    },
    clear: () => [work, figures, places].forEach((collection) => collection.clear()),
    unreadable: () => collections.flatMap((collection) => collection.unreadable()),
    discardUnreadable: () => collections.forEach((collection) => collection.discardUnreadable()),
  };
}

/** Hears other tabs, and the Back button, which can bring back a page that slept through them. */
export function watchStorage(listener: () => void): void {
  addEventListener('storage', ({ key }) => key?.endsWith(' probe') || listener());
  addEventListener('pageshow', ({ persisted }) => persisted && listener());
}
