// A student's progress on this device. Every read goes to the storage, so it is never stale.
import { ok, type Result } from '#engine/result.ts';
import {
  siteStorage,
  probe,
  type SiteStorage,
  openCollection,
  type Collection,
  type Unreadable,
} from '#platform/storage/collection.ts';
import { mergeProgress } from '#formats/progress/merge.ts';
import {
  PLACE,
  WORK,
  type PlaceReached,
  type Progress,
  type Work,
} from '#formats/progress/records.ts';

export interface Store {
  readonly work: Collection<Work>;
  readonly places: Collection<PlaceReached>;
  read(): Progress;
  /** All or nothing, together with any changes to other records. Returns how many changed. */
  merge(incoming: Progress, others?: readonly Change[]): Result<number>;
  /** Leaves what cannot be read. */
  clear(): void;
  unreadable(): Unreadable[];
  discardUnreadable(): void;
  /** Why nothing can be saved, if that is so. */
  trouble(): string | undefined;
  /** Hears other tabs, and the Back button, which can bring back a page that slept through them. */
  watch(listener: () => void): void;
}

interface Change {
  make(): Result<void>;
  undo(): void;
}

export function changes<Value>(
  collection: Collection<Value>,
  wanted: ReadonlyMap<string, Value>,
): Change[] {
  return [...wanted].flatMap(([id, value]) => {
    const before = collection.read(id);
    if (JSON.stringify(before) === JSON.stringify(value)) return [];
    return {
      make: () => collection.write(id, value),
      undo: () =>
        before === undefined ? collection.remove(id) : void collection.write(id, before),
    };
  });
}

export function openStore(site: SiteStorage = siteStorage()): Store {
  const work = openCollection(WORK, site);
  const places = openCollection(PLACE, site);
  const collections = [work, places];
  const read = (): Progress => ({ work: work.all(), places: places.all() });

  return {
    work,
    places,
    read,
    merge(incoming, others = []) {
      const merged = mergeProgress(read(), incoming);
      const needed = [...changes(work, merged.work), ...changes(places, merged.places), ...others];
      for (const [index, change] of needed.entries()) {
        const made = change.make();
        if (made.ok) continue;
        for (const done of needed.slice(0, index).reverse()) done.undo();
        return made;
      }
      return ok(needed.length);
    },
    clear() {
      for (const collection of collections)
        for (const id of collection.all().keys()) collection.remove(id);
    },
    unreadable: () => collections.flatMap((collection) => collection.unreadable()),
    discardUnreadable() {
      for (const collection of collections) collection.discardUnreadable();
    },
    trouble() {
      const probed = probe(site);
      return probed.ok ? undefined : probed.error;
    },
    watch(listener) {
      for (const collection of collections) collection.watch(listener);
      addEventListener('pageshow', ({ persisted }) => persisted && listener());
    },
  };
}
