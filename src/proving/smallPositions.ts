// The truth about small positions, found from the game's own rules and never by the prover.
import { asPart, type Position } from '#engine/game.ts';
import type { Lettered } from '#engine/prover/conjecture.ts';
import type { About } from '#engine/prover/formula.ts';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { indices } from '#engine/iterables.ts';

/** Whether it is losing, or its value. Undefined past the budget. */
export type Truth = boolean | bigint | undefined;

export interface Cell {
  readonly sizes: readonly bigint[];
  readonly truth: Truth;
}

export const SIDE = 8;
/** One pile is shown in rows of ten. */
const ROW = 10;
const ROWS = 4;
/** The page's own thread does this, so it must stay brief. */
const BUDGET = { seed: 1, nodes: 60_000 };

function oracle(about: About): (position: Position) => Truth {
  const [search, searchValue] = [createSearch(BUDGET), createValueSearch(BUDGET)];
  return (position) => {
    if (about === 'losing') {
      const outcome =
        position.game.theory?.outcome(position.state) ?? search.solve(position).outcome;
      return outcome === 'unknown' ? undefined : outcome === 'loss';
    }
    const part = asPart(position);
    if (!part) return undefined;
    if (part.game.theory?.grundy) return part.game.theory.grundy(part.state);
    const found = searchValue(part);
    return found.ok ? BigInt(found.value) : undefined;
  };
}

/** The first two piles vary, and `others` gives the rest. */
export function smallPositions(
  lettered: Lettered,
  about: About,
  others: readonly number[],
): Cell[][] {
  const truthOf = oracle(about);
  const isLine = lettered.letters.length === 1;
  const rows = indices(isLine ? ROWS : SIDE).map((row) =>
    indices(isLine ? ROW : SIDE).flatMap((column) => {
      const sizes = (isLine ? [row * ROW + column] : [row, column, ...others]).map(BigInt);
      const position = lettered.at(sizes);
      if (!position.ok || (about === 'value' && !asPart(position.value))) return [];
      return [{ sizes, truth: truthOf(position.value) }];
    }),
  );
  return rows.filter((row) => row.length > 0);
}
