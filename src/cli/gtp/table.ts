// The game as a GTP controller sees it. Either colour may move at any time, so it is no Playthrough.
import type { Position } from '#engine/game.ts';
import type { Seat } from '#engine/playthrough.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { parseEmptyCell } from '#games/common/cells.ts';
import { fitsSwap, hexGame, hexSetUp, type HexState } from '#games/hex/rules.ts';
import {
  cellName,
  cellsOf,
  emptyBoard,
  mirrored,
  withStone,
  type Board,
  type Size,
} from '#games/hex/board.ts';

export interface Table {
  readonly board: Board;
  /** The move that led here, in lower case, and the table before it. */
  readonly last?: { readonly move: string; readonly before: Table };
}

export const SWAP_SIDES = 'swap-sides';
/** Old HexGui says "swap-pieces" for a swap of sides, so only the next mover tells which it was. */
const UNCLEAR_SWAPS = ['swap-pieces', 'swap'];

export const emptyTable = (size: Size): Table => ({ board: emptyBoard(size) });

function maySwap({ board, last }: Table, seat: Seat): boolean {
  return seat === 'second' && !last?.before.last && cellsOf(board, 'first').length === 1;
}

function boardFor({ board, last }: Table, seat: Seat): Board {
  const swapsPieces =
    seat === 'first' && fitsSwap(board) && UNCLEAR_SWAPS.includes(last?.move ?? '');
  return swapsPieces ? mirrored(board) : board;
}

export function played(table: Table, seat: Seat, move: string): Result<Table> {
  const board = boardFor(table, seat);
  const last = { move, before: table };
  if (move === 'pass' || move === 'resign') return ok({ board, last });
  if (move === SWAP_SIDES || UNCLEAR_SWAPS.includes(move)) {
    return maySwap(table, seat)
      ? ok({ board, last })
      : fail('Only White may swap, in answer to Black’s first stone.');
  }
  return mapped(parseEmptyCell(board, move), (cell) => ({
    board: withStone(board, cell, seat),
    last,
  }));
}

/** What the player is asked. It holds the swap rule only while that still matters. */
export function positionFor(table: Table, seat: Seat, hasSwapRule: boolean): Position<HexState> {
  const board = boardFor(table, seat);
  const history = table.last ? [table.last.move] : [];
  const isEarly = table.last ? maySwap(table, seat) : seat === 'first';
  const { setUp } = hexSetUp(emptyBoard(board), 'first');
  const state = { ...hexSetUp(board, seat), history };
  return hasSwapRule && isEarly
    ? { game: hexGame({ swap: true }), state: { ...state, setUp } }
    : { game: hexGame(), state };
}

const MARKS = { first: 'B', second: 'W' };

export function drawing({ columns, rows, cells }: Board): string {
  const letters = cells.slice(0, columns).map((_, cell) => cellName({ columns, rows }, cell)[0]);
  const lines = Array.from({ length: rows }, (_, row) => {
    const marks = cells
      .slice(row * columns, (row + 1) * columns)
      .map((seat) => (seat ? MARKS[seat] : '.'));
    return `${String(row + 1).padStart(row + 2)} ${marks.join(' ')}`;
  });
  return [`  ${letters.join(' ')}`, ...lines].join('\n');
}
