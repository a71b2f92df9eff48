import { readFileSync } from 'node:fs';
import { cellName, emptyBoard, emptyCells } from '#games/hex/board.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

export const referencePositions = fixture('hex-positions');
export const referenceBoards = fixture('hex-openings').boards;

export const textOf = ({ size, moves = [] }) => ['hex', size, ...moves].join(' ');

/** Each opening of a board, in the form of a reference position. */
export function referenceOpenings(size) {
  const { winningMoves } = referenceBoards.find((board) => board.size === size);
  const board = emptyBoard({ columns: size, rows: size });
  return emptyCells(board)
    .map((cell) => cellName(board, cell))
    .map((move) => ({ size, moves: [move], moverWins: !winningMoves.includes(move) }));
}
