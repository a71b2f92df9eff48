// Finds the moves in one pile that leave a given value, without trying them all.
import type { Move, Position } from '#engine/game.ts';
import { fail, type Failure } from '#engine/result.ts';
import { cutsIn, formatCut, type Cuts } from '#games/octal/cuts.ts';
import { formatTake } from '#games/common/piles.ts';
import { isRowGame } from '#games/octal/rules.ts';
import type { Lookup } from '#engine/sequences/lookup.ts';
import type { PileRule } from '#engine/sequences/rule.ts';

const PLACES_BETWEEN_CLOCK_CHECKS = 50_000;

/** A failure ends the list, and means that some moves may be missing. */
export function* movesInPile(
  position: Position,
  rule: PileRule,
  lookup: Lookup,
  { pile, size }: { pile: number; size: bigint },
  value: number,
  outOfTime: () => boolean,
): Generator<Move | Failure> {
  if (isRowGame(position)) {
    for (const cuts of cutsIn(rule, size)) {
      for (const left of placesToValue(cuts, lookup, size - cuts.take, value)) {
        if (left !== undefined) yield formatCut({ row: pile, take: cuts.take, left });
        else if (outOfTime()) return yield fail('The search for moves ran out of time.');
      }
    }
    return;
  }
  for (const { take } of rule.removals) {
    const amount = BigInt(take);
    if (amount <= size && lookup.valueOf(size - amount) === value)
      yield formatTake({ pile, amount });
  }
}

/** Now and then it yields nothing, so that the caller can look at the clock. */
function* placesToValue(
  { firstLeft, count }: Cuts,
  { valueOf, period }: Lookup,
  rest: bigint,
  value: number,
): Generator<bigint | undefined> {
  let misses = 0;
  let tried = 0;
  for (let left = firstLeft; left < firstLeft + count; left++) {
    if (tried++ % PLACES_BETWEEN_CLOCK_CHECKS === 0) yield undefined;
    if ((valueOf(left) ^ valueOf(rest - left)) === value) {
      misses = 0;
      yield left;
    } else if (period && left >= period.from && ++misses === period.length) {
      // While both sides are in the repeating stretch, a whole period of misses means no more hits.
      const end = rest - BigInt(period.from);
      if (end > left) left = end;
    }
  }
}
