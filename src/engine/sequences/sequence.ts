import type { PileRule } from './rule.ts';

// The sparse-space method (Winning Ways; Flammenkamp). A mask sorts keys into common and rare,
// so that two of a kind always nim-add to a rare one. Any mask is exact; a good one is quick.

/** A key is common when it shares an odd number of binary digits with the mask. */
function isCommon(key: number, mask: number): boolean {
  let isOdd = false;
  for (let shared = key & mask; shared; shared &= shared - 1) isOdd = !isOdd;
  return isOdd;
}

/** The mask that leaves fewest of these keys rare. `room` is a power of two above them all. */
function bestMask(keys: Iterable<number>, room: number): number {
  const scores = new Int32Array(room);
  for (const key of keys) (scores[key] as number)++;
  // The Walsh–Hadamard transform turns the counts into rare minus common, for every mask at once.
  for (let bit = 1; bit < room; bit *= 2) {
    for (let mask = bit; mask < room; mask = (mask + 1) | bit) {
      const [without, within] = [scores[mask - bit] as number, scores[mask] as number];
      scores[mask - bit] = without + within;
      scores[mask] = without - within;
    }
  }
  return scores.indexOf(scores.reduce((least, score) => Math.min(least, score)));
}

/** The longest table of values that is ever made. */
export const MOST_VALUES = 2 ** 20;

/** The Grundy values of single piles of 0, 1, 2 and so on, found as they are needed. */
export interface Sequence {
  readonly rule: PileRule;
  /** Those found so far. */
  values(): Uint32Array;
  /** Finds values until there are `length`, or until `work` has reached `mostWork`. */
  grow(length: number, mostWork?: number): void;
  /** About how many options have been looked at. The same on every machine. */
  work(): number;
}

/** How many splits are tried between one look for the mex and the next. */
const BATCH = 128;
/** A few piles of each common value, tried early, reach the rare values that are slow to turn up. */
const SAMPLES = 6;

export function createSequence(rule: PileRule): Sequence {
  const takes = rule.removals.filter(({ leavesTwo }) => leavesTwo).map(({ take }) => take);
  const gap = rule.unequal ? 1 : 0;
  // When the splits take all odd or all even amounts, a mask may use the pile's parity too.
  const [firstTake = 0] = takes;
  const parityBit = takes.every((take) => (take - firstTake) % 2 === 0) ? 1 : 0;
  const keyOf = (value: number, size: number): number =>
    2 * value + ((size + firstTake) & parityBit);

  let values = new Uint32Array(0);
  let found = 0;
  let work = 0;
  /** Holds size + 1 at each value that a pile of that size can reach. */
  let reachedBy = new Uint32Array(2);
  /** With a mask of 0 nothing is common, and every split is tried. */
  let mask = 0;
  /** Every rare pile, and the samples. */
  let parts: number[] = [];
  let nextChoice = BATCH;

  function chooseMask(): void {
    const keys = values.subarray(0, found).map(keyOf);
    mask = bestMask(keys, reachedBy.length);
    parts = [];
    const met = new Uint32Array(reachedBy.length);
    keys.forEach((key, size) => {
      if (size > 0 && ((met[key >> 1] as number)++ < SAMPLES || !isCommon(key, mask)))
        parts.push(size);
    });
    nextChoice *= 1.25;
  }

  function valueOf(size: number): number {
    // Local copies, since these loops are where all the time goes.
    const [known, reached, listed, mark] = [values, reachedBy, parts, size + 1];
    for (const { take, leavesNone, leavesOne, leavesTwo } of rule.removals) {
      const rest = size - take;
      if (rest === 0 && leavesNone) reached[0] = mark;
      if (rest > 0 && leavesOne) reached[known[rest] as number] = mark;
      const count = leavesTwo && mask ? listed.length : 0;
      const forbidden = gap ? rest : 0;
      for (let index = 0; index < count; index++) {
        const part = listed[index] as number;
        if (part < rest && 2 * part !== forbidden) {
          reached[(known[part] as number) ^ (known[rest - part] as number)] = mark;
        }
      }
    }
    // Only a split with a rare part makes a common value, so one not reached by now never will be.
    let value = 0;
    let tried = 0;
    for (; ; tried += BATCH) {
      while (reached[value] === mark) value++;
      if (2 * tried >= size || !takes.length || isCommon(keyOf(value, size), mask)) break;
      for (const take of takes) {
        const rest = size - take;
        const most = Math.min(tried + BATCH, (rest - gap) >> 1);
        for (let small = tried + 1; small <= most; small++) {
          reached[(known[small] as number) ^ (known[rest - small] as number)] = mark;
        }
      }
    }
    // A split that both passes look at counts once, which keeps the work within `worstWork`.
    const splits = Math.min(tried + (mask && parts.length), size >> 1);
    work += rule.removals.length + takes.length * splits;
    return value;
  }

  function findNext(): void {
    if (takes.length && found >= nextChoice) chooseMask();
    // So many rare piles would save little.
    if (4 * parts.length > found) mask = 0;
    const value = valueOf(found);
    if (mask && !isCommon(keyOf(value, found), mask)) parts.push(found);
    // Twice the next power of two has room for every nim-sum, and for the mex above them.
    if (2 * value >= reachedBy.length) reachedBy = new Uint32Array(2 * reachedBy.length);
    values[found++] = value;
  }

  return {
    rule,
    values: () => values.subarray(0, found),
    work: () => work,
    grow(length, mostWork = Infinity) {
      if (length > values.length) {
        const longer = new Uint32Array(length);
        longer.set(values);
        values = longer;
      }
      while (found < length && work < mostWork) findNext();
    },
  };
}

export function firstValues(rule: PileRule, length: number): Uint32Array {
  const sequence = createSequence(rule);
  sequence.grow(length);
  return sequence.values();
}

/** The most work that the first `length` values can take. */
export function worstWork({ removals }: PileRule, length: number): number {
  return removals.reduce(
    (sum, { leavesTwo }) => sum + length * (leavesTwo ? length / 4 + 1 : 1),
    0,
  );
}
