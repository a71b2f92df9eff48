// The move of the games played on rows: take some neighbours, and leave what is on either side.
import type { Move } from '#engine/game.ts';
import { count } from '#engine/words.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { numbersIn } from '../common/impartial.ts';
import type { Piles } from '../common/piles.ts';
import { amountsInWords } from '../subtraction/rules.ts';

export interface Cut {
  /** Counted from 0. */
  readonly row: number;
  readonly take: bigint;
  /** How many stay to the left of the cut. */
  readonly left: bigint;
}

/** Cuts that take the same amount, at `count` places side by side. */
export interface Cuts {
  readonly take: bigint;
  readonly firstLeft: bigint;
  readonly count: bigint;
}

/** "r1-2at4" is row 1, minus 2, from the 4th on. */
export function formatCut({ row, take, left }: Cut): Move {
  return `r${row + 1}-${take}at${left + 1n}`;
}

export function parseCut(move: Move): Cut | undefined {
  const [row, take = 0n, at = 0n] =
    numbersIn(move, /^r([1-9]\d{0,5})-(0|[1-9]\d{0,100})at([1-9]\d{0,100})$/) ?? [];
  return row ? { row: Number(row) - 1, take, left: at - 1n } : undefined;
}

export function cutsIn({ removals, unequal }: PileRule, size: bigint): Cuts[] {
  return removals.flatMap(({ leavesNone, leavesOne, leavesTwo, ...removal }) => {
    const take = BigInt(removal.take);
    const rest = size - take;
    const at = (firstLeft: bigint, places = 1n): Cuts => ({ take, firstLeft, count: places });
    if (rest <= 0n) return rest === 0n && leavesNone ? [at(0n)] : [];
    // Piles have no left and right, so in Grundy's game the smaller part always comes first.
    const inside = leavesTwo ? [at(1n, (rest - 1n) / (unequal ? 2n : 1n))] : [];
    return leavesOne ? [at(0n), ...inside, at(rest)] : inside;
  });
}

/** Why a cut is not a legal move, if it is not. */
export function faultInCut(rule: PileRule, rows: Piles, cut: Cut): string | undefined {
  const { row, take, left } = cut;
  const noun = rule.unequal ? 'pile' : 'row';
  const size = rows[row];
  if (size === undefined) {
    return `There is no ${noun} ${row + 1}: this game has ${count(rows.length, noun)}.`;
  }
  const right = size - take - left;
  if (right < 0n) return `There are only ${size} in ${noun} ${row + 1}.`;
  const isLegal = cutsIn(rule, size).some(
    (cuts) => cuts.take === take && left >= cuts.firstLeft && left < cuts.firstLeft + cuts.count,
  );
  if (isLegal) return undefined;
  if (rule.unequal) return 'A split must leave two piles of different sizes.';

  const amounts = rule.removals.map((removal) => removal.take);
  if (!amounts.includes(Number(take))) {
    return `You may take ${amountsInWords(amounts)}, but not ${take}.`;
  }
  const parts = [left, right].filter((part) => part > 0n).length;
  const place = ['as a whole row', 'from the end of a longer row', 'from inside a row'][parts];
  return `This game does not let you take ${take} ${place}.`;
}
