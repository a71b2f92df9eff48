// Versioned records of one kind. Each has a key of its own, so a tab writes only what it changed.
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';
import { onAnyDrive, scope } from './scope.ts';

export const BLOCKED = 'This browser does not let the site store anything.';
export const FULL = 'This browser’s storage is full.';

/** This copy of the site's part of `localStorage`, as plain text. Nothing here throws. */
export interface SiteStorage {
  /** The names that start with `start`, without it. */
  names(start: string): string[];
  get(name: string): string | undefined;
  /** Fails with `BLOCKED` or `FULL`, and then the old text stands. */
  set(name: string, text: string): Result<void>;
  remove(name: string): void;
  /** What this copy stored while its keys still named the drive that it was on. */
  byDrive(): Map<string, SiteStorage>;
  /** Hears other tabs' changes. The name is missing when the browser has cleared everything. */
  watch(listener: (name?: string) => void): () => void;
}

/** Where storage is blocked, even naming `localStorage` throws, so it is opened at each use. */
export function siteStorage(
  prefix: string = scope(),
  open: () => Storage = () => localStorage,
): SiteStorage {
  function attempt<T>(use: (storage: Storage) => T): Result<T> {
    try {
      return ok(use(open()));
    } catch (error) {
      return fail((error as Error).name === 'QuotaExceededError' ? FULL : BLOCKED);
    }
  }

  function keys(): string[] {
    const found = attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    return found.ok ? found.value.sort() : [];
  }

  return {
    names: (start) =>
      keys()
        .filter((key) => key.startsWith(prefix + start))
        .map((key) => key.slice(prefix.length + start.length)),
    byDrive() {
      const prefixes = keys().map((key) => key.slice(0, prefix.length));
      const lettered = prefixes.filter((other) => other !== prefix && onAnyDrive(other) === prefix);
      return new Map(
        lettered.map((other) => [other.charAt(prefix.indexOf('*')), siteStorage(other, open)]),
      );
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

/** Why nothing can be stored just now, if that is so. */
export function storageTrouble(site: SiteStorage = siteStorage()): string | undefined {
  const written = site.set('probe', ' '.repeat(256));
  site.remove('probe');
  return written.ok ? undefined : written.error;
}

/** Whether the browser promises not to delete the storage. To `persist` asks it for that promise. */
export async function isPersistent(how: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[how]();
  } catch {
    return false;
  }
}

export interface RecordKind<Value> {
  /** One word, such as "work". */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Brings a value of an earlier version up to this one. The schema then checks it. */
  readonly upgrade?: (value: unknown, version: number) => unknown;
  /** Makes one record of two with the same id. Without this, the second is given another id. */
  readonly merge?: (one: Value, other: Value) => Value;
}

/** Stored text that this copy of the site cannot read: damaged, or of a later version. */
export interface Unreadable {
  readonly id: string;
  readonly text: string;
}

export interface Collection<Value> {
  /** Undefined where there is none that can be read. Reading never changes what is stored. */
  read(id: string): Value | undefined;
  all(): Map<string, Value>;
  /** First sets aside anything unreadable under this id. A failure changes nothing. */
  write(id: string, value: Value): Result<void>;
  /** Leaves an unreadable record where it is. */
  remove(id: string): void;
  /** Both what has been set aside and what still lies in place, to offer for download. */
  unreadable(): Unreadable[];
  discardUnreadable(): void;
  /** Leaves what cannot be read. */
  clear(): void;
  /** Hears other tabs' changes. The id is missing when the browser has cleared everything. */
  watch(listener: (id?: string) => void): () => void;
}

function decode<Value>(kind: RecordKind<Value>, text: string | undefined): Value | undefined {
  if (text === undefined) return undefined;
  try {
    const { version, value } = JSON.parse(text) as { version?: unknown; value?: unknown };
    const isEarlier = typeof version === 'number' && version < kind.version;
    if (version !== kind.version && !(isEarlier && kind.upgrade)) return undefined;
    const read = v.safeParse(kind.schema, isEarlier ? kind.upgrade?.(value, version) : value);
    return read.success ? read.output : undefined;
  } catch {
    return undefined;
  }
}

export function openCollection<Value>(
  kind: RecordKind<Value>,
  site: SiteStorage = siteStorage(),
): Collection<Value> {
  const current = `${kind.name} `;
  const aside = `aside ${kind.name} `;
  const read = (id: string): Value | undefined => decode(kind, site.get(current + id));

  function setAside(id: string, text = site.get(current + id)): Result<void> {
    if (text === undefined || decode(kind, text) !== undefined) return ok(undefined);
    for (let count = 1; ; count++) {
      const name = `${aside}${count} ${id}`;
      if ((site.get(name) ?? text) === text) return site.set(name, text);
    }
  }

  function write(id: string, value: Value): Result<void> {
    const safe = setAside(id);
    return safe.ok
      ? site.set(current + id, JSON.stringify({ version: kind.version, value }))
      : safe;
  }

  function takeIn(id: string, text: string, drive: string): Result<void> {
    const [ours, theirs] = [read(id), decode(kind, text)];
    if (theirs === undefined) return setAside(id, text);
    if (ours === undefined || text === site.get(current + id)) return write(id, theirs);
    if (kind.merge) return write(id, kind.merge(ours, theirs));
    return takeIn(`${id}-${drive.toLowerCase()}`, text, drive);
  }

  for (const [drive, old] of site.byDrive()) {
    for (const start of [current, aside]) {
      for (const name of old.names(start)) {
        const text = old.get(start + name) ?? '';
        // Removed first, so that there is room for it in a full storage.
        old.remove(start + name);
        const id = start === aside ? name.replace(/^\d+ /, '') : name;
        if (!takeIn(id, text, drive).ok) old.set(start + name, text);
      }
    }
  }

  function all(): Map<string, Value> {
    const records = new Map<string, Value>();
    for (const id of site.names(current)) {
      const value = read(id);
      if (value !== undefined) records.set(id, value);
    }
    return records;
  }

  return {
    read,
    all,
    write,
    remove(id) {
      if (read(id) !== undefined) site.remove(current + id);
    },
    unreadable() {
      const moved = site
        .names(aside)
        .map((name) => ({ id: name.replace(/^\d+ /, ''), text: site.get(aside + name) ?? '' }));
      const inPlace = site
        .names(current)
        .filter((id) => read(id) === undefined)
        .map((id) => ({ id, text: site.get(current + id) ?? '' }));
      return [...moved, ...inPlace];
    },
    discardUnreadable() {
      for (const name of site.names(aside)) site.remove(aside + name);
      for (const id of site.names(current)) if (read(id) === undefined) site.remove(current + id);
    },
    clear() {
      for (const id of all().keys()) site.remove(current + id);
    },
    watch: (listener) =>
      site.watch((name) => {
        if (name === undefined) listener();
        else if (name.startsWith(current)) listener(name.slice(current.length));
      }),
  };
}
