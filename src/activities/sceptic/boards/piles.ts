import { indices } from '#engine/iterables.ts';

/** Piles of matches. Its targets are `row-0`, and `leave-0-3` for the move that leaves 3 in it. */
export interface Piles {
  readonly piles: readonly Pile[];
  readonly lit?: number | undefined;
  /** Matches are drawn in groups of this many, after `aside` that stand apart. */
  readonly group?: number | undefined;
  readonly aside?: number;
}

export interface Pile {
  readonly name: string;
  /** How many matches to draw. A pile that is hidden or too large has only its name. */
  readonly size?: number;
  /** Follows the matches. */
  readonly note?: string;
  /** Its size before the last move. */
  readonly was?: number | undefined;
}

export const leaveId = (pile: number, left: number): string => `leave-${pile}-${left}`;

export const drawn = (sizes: readonly number[], before = sizes): Piles => ({
  piles: sizes.map((size, pile) => ({ name: `${size}`, size, was: before[pile] })),
});

export const named = (names: readonly string[], lit?: number): Piles => ({
  piles: names.map((name) => ({ name })),
  lit,
});

/** The target of every move that takes at most `limit` matches. */
export const movesFrom = (sizes: readonly number[], limit = Infinity): string[] =>
  sizes.flatMap((size, pile) =>
    indices(size).flatMap((left) => (size - left <= limit ? leaveId(pile, left) : [])),
  );

export function after(sizes: readonly number[], move: string): number[] {
  const [, pile, left] = move.split('-');
  return sizes.with(Number(pile), Number(left));
}
