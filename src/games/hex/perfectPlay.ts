// Perfect play of ordinary Hex, on a board within the solver's reach.
import type { Move, Position } from '#engine/game.ts';
import { otherSeat } from '#engine/playthrough.ts';
import type { Random } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import type { Budget } from '#engine/search.ts';
import { hexRules, SWAP, swapChance, type HexState } from './rules.ts';
import { cellName, parseCell } from './board.ts';
import { briskestCell, joiningCells } from './player/tactics.ts';
import { toughestDefence } from './solver/defence.ts';
import { createSolver } from './solver/index.ts';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { judgeHexMoves, storedOpenings } from './analysis.ts';

/** The share of the budget for choosing among moves that are equally good in theory. */
const SHARE_FOR_STYLE = 0.2;

/** Undefined if a small budget, or the clock, ends the search. */
export function perfectMove(
  position: Position<HexState>,
  budget: Budget,
  random: Random,
): Move | undefined {
  const { board, next } = position.state;
  const briskest = (moves: readonly Move[]): Move => {
    const cells = moves.map((move) => unwrap(parseCell(board, move)));
    return cellName(board, briskestCell(board, next, cells, random));
  };
  const stored = storedOpenings(position);
  if (stored) return briskest(stored);

  // Perfect play is promised on the standard budget, so there a rare hard proof may overrun.
  const nodes = budget.nodes < STANDARD_BUDGET.nodes ? budget.nodes : Infinity;
  const solution = createSolver(false, { ...budget, nodes }).solve(board, next);
  if (solution.outcome === 'unknown') return undefined;

  const forStyle = { ...budget, nodes: budget.nodes * SHARE_FOR_STYLE };
  if (solution.outcome === 'win') {
    const verdicts = judgeHexMoves(position, forStyle);
    const winning = Object.keys(verdicts).filter((move) => verdicts[move] === 'win');
    return briskest([...new Set([cellName(board, solution.cell), ...winning])]);
  }
  if (swapChance(hexRules(position.game), position.state)) return SWAP;
  // In a lost game, leaving a win in one unblocked would look like giving up.
  const cell =
    joiningCells(board, otherSeat(next))[0] ??
    (solution.proof && toughestDefence(board, next, solution.proof, forStyle));
  return cell === undefined ? undefined : cellName(board, cell);
}
