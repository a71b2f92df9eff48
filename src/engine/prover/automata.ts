// The logic of automata: and, or, not and "there is". Every result is minimal.
import type { Effort } from './effort.ts';
import { minimised } from './minimise.ts';
import { bitOf, columnsOf, deadStateOf, follow, type Automaton } from './table.ts';

/** An automaton whose states have a meaning, and have not yet been listed. */
interface Machine<State> {
  readonly tracks: readonly number[];
  readonly start: State;
  step(state: State, column: number): State;
  accepts(state: State): boolean;
  /** For states that cannot be told apart with ===. */
  key?(state: State): string;
  /** The work in one step, if it is more than a look at a table. */
  readonly cost?: number;
}

export function automatonOf<State>(machine: Machine<State>, effort: Effort): Automaton {
  const { tracks, start, step, key, cost = 1 } = machine;
  const columns = columnsOf(machine);
  const states: State[] = [];
  const numbers = new Map<unknown, number>();
  let bytes = 0;

  function numberOf(state: State): number {
    const name = key ? key(state) : state;
    const known = numbers.get(name);
    if (known !== undefined) return known;
    bytes += 4 * columns + (typeof name === 'string' ? 2 * name.length : 0);
    effort.hold(states.length + 1, bytes);
    numbers.set(name, states.length);
    return states.push(state) - 1;
  }

  numberOf(start);
  let next = new Int32Array(4 * columns);
  let filled = 0;
  // The list grows as it is read.
  for (const state of states) {
    effort.spend(columns * cost);
    if (filled === next.length) {
      const longer = new Int32Array(2 * filled);
      longer.set(next);
      next = longer;
    }
    for (let column = 0; column < columns; column++) next[filled++] = numberOf(step(state, column));
  }
  const accepts = Uint8Array.from(states.map((state) => Number(machine.accepts(state))));
  return minimised({ tracks, next: next.subarray(0, filled), accepts }, effort);
}

/** Accepts any numbers on these tracks. */
export function everything(tracks: readonly number[] = []): Automaton {
  return { tracks, next: new Int32Array(columnsOf({ tracks })), accepts: Uint8Array.of(1) };
}

export function complement(automaton: Automaton): Automaton {
  return { ...automaton, accepts: automaton.accepts.map((yes) => 1 - yes) };
}

/** For each column of digits on more tracks, the part that an automaton reads. */
function narrowing(tracks: readonly number[], automaton: Automaton): Int32Array {
  const parts = new Int32Array(columnsOf({ tracks }));
  tracks.forEach((track, place) => {
    const [half, bit] = [1 << place, bitOf(automaton, track)];
    for (let column = 0; column < half; column++)
      parts[half + column] = (parts[column] as number) | bit;
  });
  return parts;
}

function both(one: Automaton, other: Automaton, effort: Effort): Automaton {
  const tracks = [...new Set([...one.tracks, ...other.tracks])].sort((a, b) => a - b);
  effort.hold(1, 12 * columnsOf({ tracks }));
  const [ones, others] = [narrowing(tracks, one), narrowing(tracks, other)];
  const [oneDead, otherDead] = [deadStateOf(one), deadStateOf(other)];
  // A pair of states is one number, with sixteen bits for each.
  const dead = -1;
  return automatonOf(
    {
      tracks,
      start: 0,
      step(pair, column) {
        if (pair === dead) return dead;
        const first = follow(one, pair >>> 16, ones[column] as number);
        const second = follow(other, pair & 0xffff, others[column] as number);
        return first === oneDead || second === otherDead ? dead : (first << 16) | second;
      },
      accepts: (pair) =>
        pair !== dead && one.accepts[pair >>> 16] === 1 && other.accepts[pair & 0xffff] === 1,
    },
    effort,
  );
}

/** The parts are made one at a time, so that few are held at once. */
export function intersection(parts: Iterable<Automaton>, effort: Effort): Automaton {
  let whole: Automaton | undefined;
  for (const part of parts) whole = whole ? both(whole, part, effort) : part;
  return whole ?? everything();
}

export function union(parts: Iterable<Automaton>, effort: Effort): Automaton {
  return complement(intersection(lazily(parts, complement), effort));
}

export function* lazily<T, U>(items: Iterable<T>, make: (item: T) => U): Generator<U> {
  for (const item of items) yield make(item);
}

/** "There is a number on this track such that…". A state is the set that the old one could be in. */
export function exists(track: number, automaton: Automaton, effort: Effort): Automaton {
  const bit = bitOf(automaton, track);
  if (bit === 0) return automaton;
  const dead = deadStateOf(automaton);

  // The number that exists may be longer than the others, so it can go on while they read zeros.
  const canAccept = automaton.accepts.slice();
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    effort.spend(canAccept.length);
    for (let state = canAccept.length - 1; state >= 0; state--) {
      const can =
        canAccept[follow(automaton, state, 0)] || canAccept[follow(automaton, state, bit)];
      if (canAccept[state] || !can) continue;
      canAccept[state] = 1;
      isGrowing = true;
    }
  }

  const isReached = new Uint8Array(canAccept.length);
  const reached = new Uint16Array(canAccept.length);
  function step(set: string, column: number): string {
    const withZero = (column & (bit - 1)) | ((column & -bit) << 1);
    let size = 0;
    effort.spend(4 + 2 * set.length);
    for (let at = 0; at < 2 * set.length; at++) {
      const to = follow(automaton, set.charCodeAt(at >> 1), withZero | (at & 1 ? bit : 0));
      if (to === dead || isReached[to]) continue;
      isReached[to] = 1;
      reached[size++] = to;
    }
    const members = reached.subarray(0, size).sort();
    for (const state of members) isReached[state] = 0;
    return Reflect.apply(String.fromCharCode, undefined, members) as string;
  }

  function accepts(set: string): boolean {
    for (let at = 0; at < set.length; at++) if (canAccept[set.charCodeAt(at)]) return true;
    return false;
  }

  const tracks = automaton.tracks.filter((other) => other !== track);
  return automatonOf({ tracks, start: '\0', step, accepts }, effort);
}
