// Puts boards into the kernel, which gives each cell that may yet be played one bit of its sets.
import type { Seat } from '#engine/playthrough.ts';
import { emptyBoard, emptyCells, neighbours, type Board } from '../board.ts';
import { groupsOf } from './groups.ts';
import { wasm } from './wasm.ts';

/** The kernel takes a board of any size that has no more empty cells than this. */
export const MOST_EMPTY_CELLS = 126;

/** The kernel's players, by number. */
export const PLAYERS: readonly Seat[] = ['first', 'second'];

export const fitsKernel = (board: Board): boolean => emptyCells(board).length <= MOST_EMPTY_CELLS;

export interface Loaded {
  /** The cell that each bit stands for. */
  readonly cellAt: readonly number[];
  /** The cells of a set in the mailbox. */
  cellsIn(slot: number): number[];
}

/** The kernel's table holds for every board that follows from its root, and for one owner. */
let current: (Loaded & { readonly owner: object; readonly root: Board }) | undefined;

export function follows(board: Board, root: Board): boolean {
  return (
    board.columns === root.columns &&
    board.rows === root.rows &&
    root.cells.every((stone, cell) => !stone || board.cells[cell] === stone)
  );
}

/**
 * Leaves the board's stones in the mailbox. A new owner starts with an empty table, so that no
 * answer depends on an earlier job. The board must fit, and hold no chain.
 */
export function load(board: Board, owner: object, mostPositions = 2 ** 30): Loaded {
  if (current?.owner !== owner || !follows(board, current.root)) {
    const root = board.cells.length <= MOST_EMPTY_CELLS ? emptyBoard(board) : board;
    current = { owner, root, ...loadRoot(root, mostPositions) };
  }
  const { cellAt } = current;
  PLAYERS.forEach((seat, player) => {
    wasm().put(
      player,
      [...cellAt.keys()].filter((bit) => board.cells[cellAt[bit] as number] === seat),
    );
  });
  return current;
}

function loadRoot(root: Board, mostPositions: number): Loaded {
  const { call, put, get } = wasm();
  const cellAt = emptyCells(root);
  const bitOf = new Map(cellAt.map((cell, bit) => [cell, bit]));
  const post = (cells: readonly number[]): void =>
    put(
      0,
      cells.flatMap((cell) => bitOf.get(cell) ?? []),
    );

  call.startBoard(mostPositions);
  cellAt.forEach((cell, bit) => {
    post(neighbours(root, cell));
    call.takeCell(bit);
  });
  PLAYERS.forEach((seat, player) => {
    for (const { around } of groupsOf(root, seat)) {
      post(around);
      call.takeGroup(player);
    }
  });
  return { cellAt, cellsIn: (slot) => get(slot).map((bit) => cellAt[bit] as number) };
}
