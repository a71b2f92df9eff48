// The player for boards that are too large to solve.
import { otherSeat } from '#engine/playthrough.ts';
import type { Budget } from '#engine/search.ts';
import { emptyCells, type Board } from '../board.ts';
import { quickestAttack } from '../solver/forcing.ts';
import { fitsKernel } from '../solver/loading.ts';
import { createMeter, meterWithin, type Meter } from '#engine/meter.ts';
import { contest } from './contest.ts';
import { byPlayouts, type Plan } from './plan.ts';
import { joiningCells, narrowed } from './tactics.ts';
import type { Situation } from './tree.ts';
import { planOnWideBoard } from './wideBoards.ts';

/** This comes to a few hundred playouts on any board. */
const NODES_A_CELL_AT_A_GLANCE = 5;
/** A page's clock must seldom be what ends a search, or a seed would no longer fix the move. */
const SHARE_OF_BUDGET = 0.5;
const NODES_TO_HURRY = 20_000;

/** At full strength. */
export function planMove(situation: Situation, budget: Budget): Plan {
  const { board, next, misere } = situation;
  const meter = createMeter({ ...budget, nodes: budget.nodes * SHARE_OF_BUDGET });
  if (misere) return planReversed(situation, budget.seed, meter);
  const obvious = obviousPlan(situation);
  if (obvious) return obvious;
  if (!fitsKernel(board)) return planOnWideBoard(situation, budget.seed, meter);

  const plan = contest(situation, budget.seed, meter);
  if (plan.winner !== next) return plan;
  // A proof takes no interest in how long the win takes, but the loser does.
  const attack = quickestAttack(board, next, meterWithin(meter, NODES_TO_HURRY));
  return { cell: attack?.cell ?? plan.cell, winner: next };
}

/** A few playouts, and no help from the solver. */
export function planAtAGlance(situation: Situation, budget: Budget): Plan {
  const meter = meterWithin(
    createMeter(budget),
    NODES_A_CELL_AT_A_GLANCE * situation.board.cells.length,
  );
  if (situation.misere) return planReversed(situation, budget.seed, meter);
  return (
    obviousPlan(situation) ?? byPlayouts(situation, emptyCells(situation.board), budget.seed, meter)
  );
}

function planReversed(situation: Situation, seed: number, meter: Meter): Plan {
  const joining = joiningCells(situation.board, situation.next);
  const safe = narrowed(emptyCells(situation.board), (cell) => !joining.includes(cell));
  return byPlayouts(situation, safe, seed, meter);
}

function obviousPlan({ board, next }: Situation): Plan | undefined {
  const [winning] = joiningCells(board, next);
  if (winning !== undefined) return { cell: winning, winner: next };
  const [blocking] = joiningCells(board, otherSeat(next));
  if (blocking !== undefined) return { cell: blocking };
  // On a large empty board the playouts are too noisy to find the centre.
  return board.cells.some(Boolean) ? undefined : { cell: centre(board) };
}

/** On an even board, a middle cell on the short diagonal. */
function centre({ columns, rows }: Board): number {
  return Math.floor(rows / 2) * columns + Math.floor((columns - 1) / 2);
}
