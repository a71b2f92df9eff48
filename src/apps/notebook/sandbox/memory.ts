// A browser gives a worker no limit on memory, and may end the whole tab when it runs out. So every
// loop and `map` in a cell weighs, now and then, the data that the cell's variables lead to.

const MOST_MB = 400;
/** Rough sizes, in bytes. */
const [SLOT, ENTRY, OBJECT] = [8, 40, 64];
const MOST_TURNS_BETWEEN_CLOCKS = 4096;
const LEAST_MS_BETWEEN = 50;

const TOO_MUCH = `The code was stopped, because its data grew past ${MOST_MB} MB. Does a loop never end? Run all frees the memory.`;

type Callback = (...args: unknown[]) => unknown;

export interface MemoryGuard {
  /** For each loop, the turns until it next asks `isDue`. Reading the clock at each would be slow. */
  readonly turnsLeft: number[];
  isDue(loop: number): boolean;
  add(value: unknown): void;
  /** Throws if what was added, with all that it leads to, is too much. */
  check(): void;
  /** Wraps the callback of a `map`, whose results no variable holds until it ends. */
  collecting(callback: Callback, loop: number): Callback;
}

function fits(roots: readonly unknown[]): boolean {
  const seen = new Set<object>();
  let room = MOST_MB * 1e6;

  function visit(value: unknown): void {
    if (typeof value === 'object' && value !== null) seen.add(value);
    else if (typeof value === 'string') {
      room -= value.length;
      // Text built by += is a heavy chain of pieces until a letter of it is read.
      if (room > 0) value.charCodeAt(0);
    }
  }

  roots.forEach(visit);
  for (const value of seen) {
    if (value instanceof ArrayBuffer) room -= value.byteLength;
    else if (ArrayBuffer.isView(value)) visit(value.buffer);
    else if (Array.isArray(value) && value.length >> 1 in value) {
      room -= SLOT * value.length;
      if (room > 0) value.forEach(visit);
    } else if (value instanceof Map || value instanceof Set) {
      room -= ENTRY * value.size;
      value.forEach((item: unknown, key: unknown) => [item, key].forEach(visit));
    } else {
      for (const key of Object.keys(value)) {
        room -= 2 * SLOT;
        // A getter is the reader's code, and must not be run.
        visit(Object.getOwnPropertyDescriptor(value, key)?.value);
      }
    }
    if (room < OBJECT * seen.size) return false;
  }
  return room > 0;
}

/** `shared` gives the values of the names that all cells share. */
export function memoryGuard(shared: () => unknown[]): MemoryGuard {
  const { now } = Date;
  const paces: { at: number; turns: number }[] = [];
  let due = now() + LEAST_MS_BETWEEN;
  let added: unknown[] = [];
  const guard: MemoryGuard = {
    turnsLeft: [],
    isDue(loop) {
      const [at, last] = [now(), paces[loop]];
      const isQuick = last && at - last.at < 2;
      const turns = isQuick ? Math.min(2 * last.turns, MOST_TURNS_BETWEEN_CLOCKS) : 1;
      paces[loop] = { at, turns };
      guard.turnsLeft[loop] = turns;
      return at > due;
    },
    add: (value) => void added.push(value),
    check() {
      const [start, roots] = [now(), [...added, ...shared()]];
      added = [];
      if (!fits(roots)) throw new RangeError(TOO_MUCH);
      due = now() + Math.max(LEAST_MS_BETWEEN, 2 * (now() - start));
    },
    collecting(callback, loop) {
      const results: unknown[] = [];
      return (...args) => {
        results.push(callback(...args));
        guard.turnsLeft[loop] = (guard.turnsLeft[loop] ?? 0) - 1;
        if (guard.turnsLeft[loop] <= 0 && guard.isDue(loop)) {
          guard.add(results);
          guard.check();
        }
        return results.at(-1);
      };
    },
  };
  return guard;
}

/** These two can ask for any amount in one call, which no loop would see. */
export function limitLongLists(): void {
  function check(list: unknown): void {
    if (SLOT * Number(Object(list).length) > MOST_MB * 1e6) throw new RangeError(TOO_MUCH);
  }
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply: (fill, list, args) => (check(list), Reflect.apply(fill, list, args)),
  });
  Array.from = new Proxy(Array.from, {
    apply: (from, kind, args) => (check(args[0]), Reflect.apply(from, kind, args)),
  });
}
