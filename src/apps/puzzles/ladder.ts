// The cells of a ladder: White pushes along beside a side, and Black blocks on the last row.
import type { Move } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { cellName, neighbours, parseCell, rowOf, type Board } from '#games/hex/board.ts';

/**
 * The two players' moves in turn, for as long as the way is clear. It is empty unless `key` stands
 * next to the last row, with just one of its two cells there taken by Black.
 */
export function ladderFrom(board: Board, key: Move): Move[] {
  const rung = unwrap(parseCell(board, key));
  const isAtSide = (cell: number): boolean => [0, board.rows - 1].includes(rowOf(board, cell));
  const onSide = isAtSide(rung) ? [] : neighbours(board, rung).filter(isAtSide);
  const [block, closed] = [null, 'second'].map((stone) =>
    onSide.find((cell) => board.cells[cell] === stone),
  );
  if (block === undefined || closed === undefined) return [];

  const moves: Move[] = [];
  for (let shift = 0; ; shift += block - closed) {
    const isClear = [rung, block].every(
      (cell) =>
        board.cells[cell + shift] === null && rowOf(board, cell + shift) === rowOf(board, cell),
    );
    if (!isClear) return moves;
    moves.push(cellName(board, rung + shift), cellName(board, block + shift));
  }
}

/** Black's block, while every move so far has followed the ladder. */
export function blockIn(ladder: readonly Move[], played: readonly Move[]): Move | undefined {
  return played.every((move, turn) => move === ladder[turn]) ? ladder[played.length] : undefined;
}
