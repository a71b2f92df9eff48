import { columnsFor, largest, nimSum } from '#engine/binary.ts';
import { ruleOf, type Position } from '#engine/game.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import type { Piles } from '../common/piles.ts';

/** How often a drill is made a losing position, which chance alone would seldom do. */
const LOSING_SHARE = 0.4;
const MISERE_ENDING_SHARE = 0.5;

/** The largest number with as many binary columns as these, and never fewer than three. */
function ceilingFor(numbers: Piles): number {
  return Math.max(7, 2 ** columnsFor(largest(numbers)).length - 1);
}

/** A position as large as the model, and not the same game as the one just asked. */
export function freshPosition(
  model: Position<Piles>,
  current: Piles,
  random: Random,
): Position<Piles> {
  const { game } = model;
  const most = ceilingFor(model.state);
  for (;;) {
    const isEnding = ruleOf(model) === 'misere' && random() < MISERE_ENDING_SHARE;
    const state = (isEnding ? misereEnding : anyPiles)(model.state.length, most, random);
    if (game.key(state) !== game.key(current)) return { game, state };
  }
}

function anyPiles(length: number, most: number, random: Random): Piles {
  const shouldLose = length > 1 && random() < LOSING_SHARE;
  for (;;) {
    const others = Array.from({ length: length - 1 }, () => BigInt(between(1, most, random)));
    const last = shouldLose ? nimSum(others) : BigInt(between(1, most, random));
    if (last > 0n) return [...others, last];
  }
}

function misereEnding(length: number, most: number, random: Random): Piles {
  const singles = Array.from({ length: between(length - 1, length, random) }, () => 1n).slice(0, 5);
  const last = random() < 0.5 ? 1 : between(2, most, random);
  return shuffled([...singles, BigInt(last)], random);
}

