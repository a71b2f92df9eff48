// Reads the smallest examples out of an automaton, however many digits they have.
import type { Effort } from './effort.ts';
import { comesBefore, type Sizes } from './findings.ts';
import { bitOf, columnsOf, follow, type Automaton } from './table.ts';

/**
 * The first piles that it accepts, in the order of `comesBefore`, with anything on its other tracks.
 * The best from a state is a column of digits and twice the best from the state after it, so these
 * are improved until none can be.
 */
export function firstAccepted(
  automaton: Automaton,
  pileCount: number,
  effort: Effort,
): Sizes | undefined {
  const empty = new Array<bigint>(pileCount).fill(0n);
  const bits = empty.map((_, place) => bitOf(automaton, place));
  const columns = Array.from({ length: columnsOf(automaton) }, (_, column) => {
    const digits = bits.map((bit) => (column & bit ? 1n : 0n));
    return { digits, ones: digits.reduce((sum: bigint, digit) => sum + digit, 0n) };
  });
  const best = [...automaton.accepts].map((yes) => (yes ? { total: 0n, piles: empty } : undefined));

  for (let isImproving = true; isImproving;) {
    isImproving = false;
    // Later states tend to be deeper, so this order settles a long chain in one pass.
    for (let state = best.length - 1; state >= 0; state--) {
      effort.spend(2 * columns.length);
      for (const [column, { digits, ones }] of columns.entries()) {
        const [known, rest] = [best[state], best[follow(automaton, state, column)]];
        if (!rest) continue;
        const total = 2n * rest.total + ones;
        if (known && total > known.total) continue;
        const piles = rest.piles.map((size, place) => 2n * size + (digits[place] as bigint));
        if (known && !comesBefore(piles, known.piles)) continue;
        best[state] = { total, piles };
        isImproving = true;
      }
    }
  }
  return best[0]?.piles;
}

/** The least number on one track that is accepted with given numbers on the rest, if `most` bounds it. */
export function leastOn(
  track: number,
  automaton: Automaton,
  given: ReadonlyMap<number, bigint>,
  most: bigint,
): bigint | undefined {
  const length = Math.max(...[most, ...given.values()].map((one) => one.toString(2).length));
  const bit = bitOf(automaton, track);
  let least = new Map([[0, 0n]]);
  for (let place = 0n; place < length; place++) {
    let column = 0;
    for (const [other, value] of given)
      if ((value >> place) & 1n) column |= bitOf(automaton, other);
    // Each map is filled in rising order, so the first number to reach a state is its least.
    const longer = new Map<number, bigint>();
    for (const digit of [0n, 1n]) {
      for (const [state, value] of least) {
        const to = follow(automaton, state, digit ? column | bit : column);
        if (!longer.has(to)) longer.set(to, value | (digit << place));
      }
    }
    least = longer;
  }
  return [...least].find(([state]) => automaton.accepts[state])?.[1];
}
