// This copy's corner of the browser's storage, as plain text. Nothing here throws.
import { fail, ok, type Result } from '#engine/result.ts';
import { scope } from './scope.ts';

export const BLOCKED = 'This browser does not let the site store anything.';
export const FULL = 'This browser’s storage is full.';

export interface Device {
  /** The names that start with `start`, without it. */
  names(start: string): string[];
  get(name: string): string | undefined;
  /** Fails with `BLOCKED` or `FULL`, and then the old text stands. */
  set(name: string, text: string): Result<void>;
  remove(name: string): void;
  /** Hears other tabs' changes. The name is missing when the browser has cleared everything. */
  watch(listener: (name?: string) => void): () => void;
}

/** Where storage is blocked, even naming `localStorage` throws, so it is opened at each use. */
export function openDevice(
  prefix: string = scope(),
  open: () => Storage = () => localStorage,
): Device {
  function attempt<T>(use: (storage: Storage) => T): Result<T> {
    try {
      return ok(use(open()));
    } catch (error) {
      return fail((error as Error).name === 'QuotaExceededError' ? FULL : BLOCKED);
    }
  }

  return {
    names(start) {
      const keys = attempt((storage) =>
        Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
      );
      return (keys.ok ? keys.value : [])
        .filter((key) => key.startsWith(prefix + start))
        .map((key) => key.slice(prefix.length + start.length))
        .sort();
    },
    get(name) {
      const text = attempt((storage) => storage.getItem(prefix + name));
      return (text.ok ? text.value : null) ?? undefined;
    },
    set: (name, text) => attempt((storage) => storage.setItem(prefix + name, text)),
    remove: (name) => void attempt((storage) => storage.removeItem(prefix + name)),
    watch(listener) {
      const hear = ({ key }: StorageEvent): void => {
        if (key === null) listener();
        else if (key.startsWith(prefix)) listener(key.slice(prefix.length));
      };
      addEventListener('storage', hear);
      return () => removeEventListener('storage', hear);
    },
  };
}

/** Whether anything can be stored just now, and if not, why. */
export function probe(device: Device): Result<void> {
  const written = device.set('probe', ' '.repeat(256));
  device.remove('probe');
  return written;
}
