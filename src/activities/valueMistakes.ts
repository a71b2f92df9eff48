// The slips that people make with values, recognised from the answer that each would give.
import { mex, nimSum, total } from '#engine/binary.ts';
import { partsOf, type Position } from '#engine/game.ts';
import { listed } from '#engine/words.ts';

/** The values that one move can leave, each once and in order. */
export function reachedInWords(reached: readonly number[]): string {
  return listed([...new Set(reached)].sort((one, other) => one - other));
}

/** Why a number is not the mex of these. */
export function mexMistake(reached: readonly number[], given: number): string {
  const right = mex(reached);
  if (reached.length === 0)
    return 'There is nothing to leave out, so the very first number will do, and that is 0.';
  if (reached.includes(given))
    return `${given} is in the list, and the mex is a number that is missing from it.`;
  if (given === Math.max(...reached) + 1) {
    return `Your ${given} is the largest plus one. The mex is the smallest number that is missing, so look for an earlier gap.`;
  }
  return `${given} is missing, but so is a smaller number${right === 0 ? '. Start counting from 0' : ''}.`;
}

/** Why a number is not the nim-sum of the values of some games. */
export function sumMistake(
  values: readonly bigint[],
  sizes: readonly bigint[],
  given: bigint,
): string {
  if (given === total(values))
    return 'You added the values in the ordinary way. They add without carrying.';
  if (sizes.length > 0 && given === nimSum(sizes)) {
    return 'That is the nim-sum of the sizes. Find each value first, and take the nim-sum of those.';
  }
  if (given === BigInt(mex(values.map(Number)))) {
    return 'That is the mex of the values. Mex is for the moves of one game; games side by side add by nim-sum.';
  }
  return `The values are ${listed(values)}. Check them, then add them without carrying.`;
}

/** The sizes of all the piles on the table, where every game is played on piles. */
export function sizesIn(position: Position): bigint[] {
  const parts: readonly Position[] = partsOf(position);
  const onPiles = parts.every(({ state }) => Array.isArray(state) && typeof state[0] === 'bigint');
  return onPiles ? parts.flatMap(({ state }) => state as bigint[]) : [];
}

/** A warning, where treating the piles as Nim's would misjudge a position. Otherwise empty. */
export function sizeMistake(position: Position, wins: boolean): string {
  const sizes = sizesIn(position);
  if (sizes.length < 2 || (nimSum(sizes) !== 0n) === wins) return '';
  return `The sizes have a nim-sum of ${nimSum(sizes)}, but it is the values that count.`;
}
