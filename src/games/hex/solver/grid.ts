// A board made for speed, changed in place. A border of stones stands for the four sides, so a
// neighbour is always a fixed step away. A "spot" is an index here; a "cell" is one in a Board.
import type { Seat } from '#engine/playthrough.ts';
import { columnOf, rowOf, STEPS, type Board } from '../board.ts';

export const EMPTY = 0;
export const COLOURS = { first: 1, second: 2 } as const;
export type Colour = (typeof COLOURS)[Seat];

export const otherColour = (colour: Colour): Colour => (3 - colour) as Colour;

export interface Grid {
  readonly stones: Uint8Array;
  /** The spot of each cell. */
  readonly spots: readonly number[];
  /** The cell at each spot, or -1 on the border. */
  readonly cellAt: Int16Array;
  /** What to add to a spot to reach each neighbour, clockwise. */
  readonly steps: Int16Array;
  /** The spots along each colour's two sides. */
  readonly sides: Record<Colour, readonly [readonly number[], readonly number[]]>;
}

export function createGrid(board: Board): Grid {
  const { columns, rows, cells } = board;
  const width = columns + 2;
  const stones = new Uint8Array(width * (rows + 2)).fill(COLOURS.first);
  stones.fill(COLOURS.second, width, width * (rows + 1));
  const cellAt = new Int16Array(stones.length).fill(-1);
  const spots = cells.map((seat, cell) => {
    const spot = (rowOf(board, cell) + 1) * width + columnOf(board, cell) + 1;
    stones[spot] = seat ? COLOURS[seat] : EMPTY;
    cellAt[spot] = cell;
    return spot;
  });
  const along = (lineOf: typeof rowOf, line: number): number[] =>
    spots.filter((_, cell) => lineOf(board, cell) === line);
  return {
    stones,
    spots,
    cellAt,
    steps: Int16Array.from(STEPS, ([across, down]) => down * width + across),
    sides: {
      [COLOURS.first]: [along(rowOf, 0), along(rowOf, rows - 1)],
      [COLOURS.second]: [along(columnOf, 0), along(columnOf, columns - 1)],
    },
  };
}

export function emptySpots({ spots, stones }: Grid): number[] {
  return spots.filter((spot) => stones[spot] === EMPTY);
}
