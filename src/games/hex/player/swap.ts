// The swap rule in ordinary Hex: by the table of openings, and past it by a rule of thumb.
// Playouts cannot judge this: on a large board one stone hardly moves their win rate.
import type { Random } from '#engine/random.ts';
import { cellName, columnOf, rowOf, type Size } from '../board.ts';
import { winningOpenings } from '../openings.ts';

/** Half a turn of the board changes nothing, so a cell and this one are equally good. */
const opposite = ({ columns, rows }: Size, cell: number): number => columns * rows - 1 - cell;

/** The board must be square. */
export function isWorthSwapping(size: Size, opening: number): boolean {
  return (
    winningOpenings(size.rows)?.includes(cellName(size, opening)) ?? looksStrong(size, opening)
  );
}

/** As on the solved 8×8 board, a stone is weak near its own side, but for the obtuse corner. */
function looksStrong(size: Size, opening: number): boolean {
  const cell = Math.min(opening, opposite(size, opening));
  const firstStrongColumn = [size.columns - 1, size.columns - 2, 1][rowOf(size, cell)];
  return columnOf(size, cell) >= (firstStrongColumn ?? 0);
}

/** An opening so near the balance that it is hard to know whether to swap it: a2 or a3. */
export function evenOpening(size: Size, random: Random): number {
  const cell = size.columns * (random() < 0.5 ? 1 : 2);
  return random() < 0.5 ? cell : opposite(size, cell);
}
