// Versioned records of one kind. Each has a key of its own, so a tab writes only what it changed.
import * as v from 'valibot';
import { ok, type Result } from '#engine/result.ts';
import { openDevice, type Device } from './device.ts';

export interface RecordKind<Value> {
  /** One word, such as "work". */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Brings a value of an earlier version up to this one. The schema then checks it. */
  readonly upgrade?: (value: unknown, version: number) => unknown;
}

/** Stored text that this copy of the site cannot read: damaged, or of a later version. */
export interface Unreadable {
  readonly id: string;
  readonly text: string;
}

export interface Shelf<Value> {
  /** Undefined where there is none that can be read. Reading never changes what is stored. */
  read(id: string): Value | undefined;
  all(): Map<string, Value>;
  /** First sets aside anything unreadable under this id. A failure changes nothing. */
  write(id: string, value: Value): Result<void>;
  /** Leaves an unreadable record where it is. */
  remove(id: string): void;
  /** Both what has been set aside and what still lies in place, to offer for download. */
  unreadable(): Unreadable[];
  /** Only for a reader who has asked for that. */
  discardUnreadable(): void;
  /** Removes every record, unreadable ones too. Only for a reader who has asked for that. */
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

export function openShelf<Value>(
  kind: RecordKind<Value>,
  device: Device = openDevice(),
): Shelf<Value> {
  const shelf = `${kind.name} `;
  const aside = `aside ${kind.name} `;
  const read = (id: string): Value | undefined => decode(kind, device.get(shelf + id));

  function setAside(id: string): Result<void> {
    const text = device.get(shelf + id);
    if (text === undefined || decode(kind, text) !== undefined) return ok(undefined);
    for (let count = 1; ; count++) {
      const name = `${aside}${count} ${id}`;
      if ((device.get(name) ?? text) === text) return device.set(name, text);
    }
  }

  return {
    read,
    all() {
      const records = new Map<string, Value>();
      for (const id of device.names(shelf)) {
        const value = read(id);
        if (value !== undefined) records.set(id, value);
      }
      return records;
    },
    write(id, value) {
      const safe = setAside(id);
      if (!safe.ok) return safe;
      return device.set(shelf + id, JSON.stringify({ version: kind.version, value }));
    },
    remove(id) {
      if (read(id) !== undefined) device.remove(shelf + id);
    },
    unreadable() {
      const moved = device
        .names(aside)
        .map((name) => ({ id: name.replace(/^\d+ /, ''), text: device.get(aside + name) ?? '' }));
      const inPlace = device
        .names(shelf)
        .filter((id) => read(id) === undefined)
        .map((id) => ({ id, text: device.get(shelf + id) ?? '' }));
      return [...moved, ...inPlace];
    },
    discardUnreadable() {
      for (const name of device.names(aside)) device.remove(aside + name);
      for (const id of device.names(shelf)) if (read(id) === undefined) device.remove(shelf + id);
    },
    clear() {
      for (const start of [shelf, aside])
        for (const name of device.names(start)) device.remove(start + name);
    },
    watch: (listener) =>
      device.watch((name) => {
        if (name === undefined) listener();
        else if (name.startsWith(shelf)) listener(name.slice(shelf.length));
      }),
  };
}
