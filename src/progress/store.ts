// A student's progress on this device. Every read goes to the storage, so it is never stale.
import { ok, type Result } from '#engine/result.ts';
import { openDevice, probe, type Device } from '#platform/storage/device.ts';
import { openShelf, type Shelf, type Unreadable } from '#platform/storage/shelf.ts';
import { mergeProgress } from '#formats/progress/merge.ts';
import { PLACE, WORK, type PlaceReached, type Progress, type Work } from '#formats/progress/records.ts';

export interface Store {
  readonly work: Shelf<Work>;
  readonly places: Shelf<PlaceReached>;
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

export function changes<Value>(shelf: Shelf<Value>, wanted: ReadonlyMap<string, Value>): Change[] {
  return [...wanted].flatMap(([id, value]) => {
    const before = shelf.read(id);
    if (JSON.stringify(before) === JSON.stringify(value)) return [];
    return {
      make: () => shelf.write(id, value),
      undo: () => (before === undefined ? shelf.remove(id) : void shelf.write(id, before)),
    };
  });
}

export function openStore(device: Device = openDevice()): Store {
  const work = openShelf(WORK, device);
  const places = openShelf(PLACE, device);
  const shelves = [work, places];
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
      for (const shelf of shelves) for (const id of shelf.all().keys()) shelf.remove(id);
    },
    unreadable: () => shelves.flatMap((shelf) => shelf.unreadable()),
    discardUnreadable() {
      for (const shelf of shelves) shelf.discardUnreadable();
    },
    trouble() {
      const probed = probe(device);
      return probed.ok ? undefined : probed.error;
    },
    watch(listener) {
      for (const shelf of shelves) shelf.watch(listener);
      addEventListener('pageshow', ({ persisted }) => persisted && listener());
    },
  };
}
