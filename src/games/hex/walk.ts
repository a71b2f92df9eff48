// Gale's proof that Hex has no draw: walk between the colours, White on the left hand.
import type { Seat } from '#engine/playthrough.ts';
import type { Board } from './board.ts';

/** A place in the board's own coordinates: cell centres are whole columns and rows. */
export type Point = readonly [column: number, row: number];

/** A point where three regions meet, and what the walker finds straight ahead there. */
export interface Junction {
  readonly at: Point;
  readonly ahead: Seat;
  /** Undefined where the region ahead is one of the four sides. */
  readonly cell: number | undefined;
  /** The side ahead is already on one hand, so the path only bends along it. */
  readonly isBend: boolean;
}

export interface Walk {
  /** A point just outside the top left corner, and one outside the corner where it leaves. */
  readonly entry: Point;
  readonly exit: Point;
  readonly junctions: readonly Junction[];
  readonly winner: Seat;
  /** The winner's cells along one hand, from side to side. */
  readonly chain: readonly number[];
}

/** The board must be full. The sides count as a ring of cells just outside it. */
export function walkOn(board: Board): Walk {
  const { columns, rows } = board;
  const junctions: Junction[] = [];
  const hands: Record<Seat, Point> = { first: [0, -1], second: [-1, 0] };
  const passed: Record<Seat, number[]> = { first: [], second: [] };
  const isAcross = { first: false, second: false };
  let behind: Point = [-1, -1];

  for (;;) {
    const { first: left, second: right } = hands;
    const front: Point = [left[0] + right[0] - behind[0], left[1] + right[1] - behind[1]];
    const [column, row] = front;

    // Beyond each blunt corner, two sides meet halfway along the corner cell's edge.
    const isTopRight = column === columns && row === -1;
    if (isTopRight || (column === -1 && row === rows)) {
      const corner: Point = isTopRight ? [columns - 1, 0] : [0, rows - 1];
      const ahead = colourAt(board, corner) === 'first' ? 'first' : 'second';
      const side = ahead === 'first' ? 'second' : 'first';
      junctions.push({
        at: middleOf(left, right, front),
        ahead: side,
        cell: undefined,
        isBend: true,
      });
      junctions.push({ at: middleOf(corner, front), ahead, cell: undefined, isBend: false });
      const winner = isTopRight ? 'second' : 'first';
      return { entry: [-0.7, -0.7], exit: front, junctions, winner, chain: passed[winner] };
    }

    const cell = cellAt(board, front);
    const ahead = colourAt(board, front);
    const isBend = cell === undefined && cellAt(board, hands[ahead]) === undefined;
    junctions.push({ at: middleOf(left, right, front), ahead, cell, isBend });
    behind = hands[ahead];
    hands[ahead] = front;

    // A chain starts afresh at its near side, and is complete at its far one.
    if (isAcross[ahead]) continue;
    if (cell !== undefined) passed[ahead] = withoutLoop(passed[ahead], cell);
    else if (column < 0 || row < 0) passed[ahead] = [];
    else isAcross[ahead] = true;
  }
}

/** A hand can come back to a cell that it has touched. The detour is no part of the chain. */
function withoutLoop(cells: readonly number[], cell: number): number[] {
  return cells.includes(cell) ? cells.slice(0, cells.indexOf(cell) + 1) : [...cells, cell];
}

function cellAt({ columns, rows }: Board, [column, row]: Point): number | undefined {
  const isOnBoard = column >= 0 && column < columns && row >= 0 && row < rows;
  return isOnBoard ? row * columns + column : undefined;
}

function colourAt(board: Board, point: Point): Seat {
  const cell = cellAt(board, point);
  if (cell === undefined) return point[1] < 0 || point[1] >= board.rows ? 'first' : 'second';
  const seat = board.cells[cell];
  if (!seat) throw new Error('The walk needs a full board.');
  return seat;
}

function middleOf(...points: Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
