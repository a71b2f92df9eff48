import type { Seat } from '#engine/playthrough.ts';
import { cellsOf, columnOf, neighbours, rowOf, type Board, type Size } from '../board.ts';

const SIDES = { first: ['top', 'bottom'], second: ['left', 'right'] } as const;
export type Side = (typeof SIDES)[Seat][number];

/** Stones that touch. A side counts as a group, with any stones that touch it. */
export interface Group {
  readonly side?: Side;
  readonly stones: readonly number[];
  /** The empty cells that touch it, in order. */
  readonly around: readonly number[];
}

export function isAlong(board: Size, side: Side, cell: number): boolean {
  const line = side === 'top' || side === 'bottom' ? rowOf(board, cell) : columnOf(board, cell);
  return line === { top: 0, bottom: board.rows - 1, left: 0, right: board.columns - 1 }[side];
}

/** The player's two sides come first. The board must hold no chain of theirs. */
export function groupsOf(board: Board, seat: Seat): Group[] {
  const grouped = new Set<number>();

  function growFrom(cells: number[]): Group {
    const reached = new Set(cells);
    for (const cell of reached) {
      if (board.cells[cell] !== seat) continue;
      grouped.add(cell);
      for (const next of neighbours(board, cell)) reached.add(next);
    }
    const sorted = [...reached].sort((one, other) => one - other);
    const holding = (stone: Seat | null): number[] =>
      sorted.filter((cell) => board.cells[cell] === stone);
    return { stones: holding(seat), around: holding(null) };
  }

  const groups: Group[] = SIDES[seat].map((side) => ({
    side,
    ...growFrom([...board.cells.keys()].filter((cell) => isAlong(board, side, cell))),
  }));
  for (const stone of cellsOf(board, seat)) {
    if (!grouped.has(stone)) groups.push(growFrom([stone]));
  }
  return groups;
}
