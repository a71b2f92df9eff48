// This has its own file so that a page can know it without loading the solver.
import { emptyCells, type Board } from './board.ts';

const MOST_EMPTY_CELLS = { ordinary: 36, reverse: 16 };

/** Whether the solver settles a board, and every board that can follow it, in a moment. */
export function isWithinReach(board: Board, misere: boolean): boolean {
  return emptyCells(board).length <= MOST_EMPTY_CELLS[misere ? 'reverse' : 'ordinary'];
}
