import type { Seat } from '#engine/playthrough.ts';
import type { Budget } from '#engine/search.ts';
import type { Board } from '../board.ts';
import { fitsKernel } from './loading.ts';
import { createMeter, meterWithin, type Meter } from '#engine/meter.ts';
import { createProver, type Proof } from './prover.ts';
import { reverseSolver } from './reverse.ts';
import { proveOnWideBoard } from './wideBoards.ts';

/** Only ordinary Hex has a proof to show. */
export type Solution =
  | { readonly outcome: 'win'; readonly cell: number; readonly proof?: Proof }
  | { readonly outcome: 'loss'; readonly proof?: Proof }
  | { readonly outcome: 'unknown'; readonly reason: string };

export interface Solver {
  /**
   * For the player to move, with no swap to come. The board must hold no chain yet. In ordinary
   * Hex a call may have a limit of its own, and a later one takes up the work where it was left.
   */
  solve(board: Board, next: Seat, mostNodes?: number): Solution;
  nodesSpent(): number;
  /** Whether the budget has run out. */
  isSpent(): boolean;
}

/** Exact, or it says "unknown". All calls share the budget, and what they have found. */
export function createSolver(misere: boolean, budget: Budget): Solver {
  const meter = createMeter(budget);
  return {
    solve: misere ? reverseSolver(meter) : ordinarySolver(meter),
    nodesSpent: meter.spent,
    isSpent: () => meter.left() < 1 || !meter.spend(0),
  };
}

function ordinarySolver(meter: Meter): Solver['solve'] {
  const prove = createProver(meter);
  return (board, next, mostNodes = Infinity) => {
    const proof = fitsKernel(board)
      ? prove(board, next, mostNodes)
      : proveOnWideBoard(board, next, meterWithin(meter, mostNodes));
    if (!proof) return { outcome: 'unknown', reason: meter.whyStopped() };
    const cell = proof.key;
    return cell === undefined ? { outcome: 'loss', proof } : { outcome: 'win', cell, proof };
  };
}
