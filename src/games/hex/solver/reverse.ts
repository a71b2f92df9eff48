// Reverse Hex, where an extra stone can hurt, so that none of the kernel's shortcuts holds.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { emptyCells, withStone, type Board } from '../board.ts';
import type { Meter } from '#engine/meter.ts';
import { buildTable, tableCost, type Table } from './reverseTable.ts';
import type { Solution, Solver } from './index.ts';

/** A table for this many empty cells takes 57 MB. */
const MOST_CELLS_TABLED = 18;
/** A pass or a swap changes whose turn a board is, which takes a second table. */
const TABLES_KEPT = 2;

export function reverseSolver(meter: Meter): Solver['solve'] {
  let tables: Table[] = [];

  return (board, next) => {
    const kept = tables.find((table) => table(board, next));
    if (kept) return lookUp(kept, board, next);

    const empties = emptyCells(board).length;
    if (empties > MOST_CELLS_TABLED) {
      const reason = `Reverse Hex is solved only with ${MOST_CELLS_TABLED} empty cells or fewer.`;
      return { outcome: 'unknown', reason };
    }
    if (!meter.spend(tableCost(empties))) return { outcome: 'unknown', reason: meter.whyStopped() };
    const table = buildTable(board, next);
    tables = [table, ...tables].slice(0, TABLES_KEPT);
    return lookUp(table, board, next);
  };
}

function lookUp(table: Table, board: Board, next: Seat): Solution {
  const wins = (cell: number): boolean =>
    table(withStone(board, cell, next), otherSeat(next)) === next;
  if (table(board, next) !== next) return { outcome: 'loss' };
  return { outcome: 'win', cell: emptyCells(board).find(wins) as number };
}
