import { holds, nimSum, powersIn } from '#engine/binary.ts';
import type { Move, Position } from '#engine/game.ts';
import { listed } from '#engine/words.ts';
import type { Piles } from '../common/piles.ts';
import type { Voice } from '../definition.ts';

/** "8 + 2 + 1" */
export function asBundles(size: bigint): string {
  return powersIn(size).join(' + ') || '0';
}

/** "the 4s and the 1s" */
function sizesOf(powers: readonly bigint[]): string {
  return listed(powers.map((power) => `the ${power}s`));
}

export function pilesHolding(piles: Piles, power: bigint): number[] {
  return piles.flatMap((size, pile) => (holds(size, power) ? pile : []));
}

/** A clause about a position's balance: "the nim-sum is 5", "the 4s and the 1s do not pair up". */
export function balanceOf(piles: Piles, voice: Exclude<Voice, 'moves'>): string {
  const sum = nimSum(piles);
  if (voice === 'nim-sum') return `the nim-sum is ${sum}`;
  return sum === 0n ? 'every bundle is paired' : `${sizesOf(powersIn(sum))} do not pair up`;
}

export function winningTakes({ game, state }: Position<Piles>): Move[] {
  return [...(game.theory?.winningMoves(state) ?? [])];
}
