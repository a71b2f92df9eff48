// A position's moves, sorted by the value that each leaves. It works from the mex rule alone.
import { nimSum } from '#engine/binary.ts';
import { after, partsOf, type Move, type Part } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { fail, mapped, readEach, unwrap, type Result } from '#engine/result.ts';
import { createValueSearch } from '#engine/values.ts';

/** Small enough to search on a phone between two frames or so. */
const FIGURE_BUDGET = { seed: 1, nodes: 15_000 };
const MOST_MOVES = 80;

/** The value of each game in a position, or in any that follows from it. */
export type Values = (part: Part) => bigint[];

/** Once the start has been searched, all that follows from it is known. */
export function valuesFrom(start: Part): Result<Values> {
  const search = createValueSearch(FIGURE_BUDGET);
  const isSmall =
    start.game.countMoves(start.state) <= MOST_MOVES && readEach(partsOf(start), search).ok;
  if (!isSmall) return fail('This game is too large for this figure. The Play page takes more.');
  return {
    ok: true,
    value: (part) => partsOf(part).map((one) => unwrap(mapped(search(one), BigInt))),
  };
}

/** Rung n holds the moves that leave value n. The rung of the position's own value is empty. */
export function rungsOf(part: Part, values: Values): Move[][] {
  const moves = Array.from(part.game.moves(part.state), (move) => ({
    move,
    value: Number(nimSum(values(after(part, move) as Part))),
  }));
  const top = Math.max(Number(nimSum(values(part))), ...moves.map(({ value }) => value));
  return indices(top + 1).map((rung) =>
    moves.filter(({ value }) => value === rung).map(({ move }) => move),
  );
}
