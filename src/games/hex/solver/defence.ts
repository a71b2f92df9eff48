import { otherSeat, type Seat } from '#engine/playthrough.ts';
import type { Budget } from '#engine/search.ts';
import { withStone, type Board } from '../board.ts';
import { fitsKernel } from './loading.ts';
import { createMeter } from '#engine/meter.ts';
import type { Proof } from './prover.ts';
import { createSolver } from './index.ts';
import { survey } from './survey.ts';

const FIRST_SHARE = 500;
const GROWTH = 3;

/**
 * In a lost position of ordinary Hex, the move whose refutation takes the solver most work from an
 * empty table. Each round allows more work, and drops the moves that it refutes. If the budget
 * ends first, it is the most promising of those left.
 */
export function toughestDefence(board: Board, next: Seat, lost: Proof, budget: Budget): number {
  const meter = createMeter(budget);
  const outOfTime = (nodes: number): boolean => budget.outOfTime?.(meter.spent() + nodes) ?? false;
  // A move outside the carrier leaves the winner's plan as it was.
  const worthTrying = fitsKernel(board) ? survey(board, next).moves.map(({ cell }) => cell) : [];
  let standing = worthTrying.length > 0 ? worthTrying : lost.carrier;

  for (let share = FIRST_SHARE; standing.length > 1; share *= GROWTH) {
    const costs = new Map<number, number>();
    for (const cell of standing) {
      if (meter.left() < share || !meter.spend(0)) break;
      const solver = createSolver(false, { ...budget, nodes: share, outOfTime });
      const { outcome } = solver.solve(withStone(board, cell, next), otherSeat(next));
      meter.spend(solver.nodesSpent());
      costs.set(cell, outcome === 'unknown' ? Infinity : solver.nodesSpent());
    }
    const costOf = (cell: number): number => costs.get(cell) ?? Infinity;
    const dearest = Math.max(...standing.map(costOf));
    const isLast = costs.size < standing.length || dearest < Infinity;
    standing = standing.filter((cell) => costOf(cell) === dearest);
    if (isLast) break;
  }
  return standing[0] as number;
}
