// The same race on plain squares, which touch only along their edges. Here a draw is possible.
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import { columnOf, neighbours, rowOf, winningChain, type Board, type Size } from './board.ts';

function squareNeighbours(size: Size, cell: number): number[] {
  return neighbours(size, cell).filter(
    (other) =>
      columnOf(size, other) === columnOf(size, cell) || rowOf(size, other) === rowOf(size, cell),
  );
}

export function chainOnSquares(board: Board, seat: Seat): number[] | undefined {
  return winningChain(board, seat, squareNeighbours);
}

/** Every way to fill a board with the two colours. */
export function* colourings(size: Size): Generator<Board> {
  const cells = indices(size.columns * size.rows);
  for (let code = 0; code < 2 ** cells.length; code++) {
    yield { ...size, cells: cells.map((cell) => ((code >> cell) & 1 ? 'first' : 'second')) };
  }
}

export function countDrawsOnSquares(size: Size): number {
  const isDraw = (board: Board): boolean =>
    !chainOnSquares(board, 'first') && !chainOnSquares(board, 'second');
  return [...colourings(size)].filter(isDraw).length;
}
