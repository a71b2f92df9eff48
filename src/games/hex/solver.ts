import type { Move, Position } from '#engine/game.ts';
import type { Seat } from '#engine/playthrough.ts';
import type { Budget, Search, Verdict } from '#engine/search.ts';
import { hexRules, SWAP, swapChance, type HexState } from './rules.ts';
import { cellName, type Board } from './board.ts';
import { createSolver, type Solution } from './solver/index.ts';

/** A call may have a limit of its own. Past it the answer is unknown, but the work is kept. */
export interface HexSearch extends Search {
  solve(position: Position<HexState>, mostNodes?: number): Verdict;
  winningMove(position: Position<HexState>, mostNodes?: number): Move | undefined;
  isSpent(): boolean;
}

/**
 * On an empty board of any size, a theorem names the winner, though not a move: strategy stealing
 * on a square, and on an oblong the pairing strategy of the player whose sides are closer.
 */
function byTheorem(
  { columns, rows, cells }: Board,
  next: Seat,
): { wins: boolean; reason: string } | undefined {
  if (cells.some(Boolean)) return undefined;
  if (columns === rows) {
    return {
      wins: true,
      reason: 'Strategy stealing proves that the player to move wins an empty square board.',
    };
  }
  return {
    wins: (next === 'first') === rows < columns,
    reason:
      'On an empty oblong board, the player whose sides are closer wins by a pairing strategy.',
  };
}

/** The Hex solver as a search, for positions of the same game as this one. */
export function createHexSearch({ game }: Position<HexState>, budget: Budget): HexSearch {
  const rules = hexRules(game);
  const solver = createSolver(rules.misere, budget);
  const solutions = new WeakMap<HexState, Solution>();

  function withoutSwap(state: HexState, mostNodes?: number): Solution {
    const solution = solutions.get(state) ?? solver.solve(state.board, state.next, mostNodes);
    if (solution.outcome !== 'unknown') solutions.set(state, solution);
    return solution;
  }

  function solve({ state }: Position<HexState>, mostNodes?: number): Verdict {
    const ending = game.ending(state);
    if (ending) return { outcome: ending };
    // One side of the board wins, and the player who may swap can have either.
    const chance = swapChance(rules, state);
    if (chance) return { outcome: chance === 'now' ? 'win' : 'loss' };
    const known = !rules.misere && byTheorem(state.board, state.next);
    if (known) return { outcome: known.wins ? 'win' : 'loss' };
    const solution = withoutSwap(state, mostNodes);
    return solution.outcome === 'unknown' ? solution : { outcome: solution.outcome };
  }

  function winningMove({ state }: Position<HexState>, mostNodes?: number): Move | undefined {
    const chance = swapChance(rules, state);
    if (state.joined || chance === 'next') return undefined;
    const solution = withoutSwap(state, mostNodes);
    if (solution.outcome === 'win') return cellName(state.board, solution.cell);
    return chance && solution.outcome === 'loss' ? SWAP : undefined;
  }

  function reason({ state }: Position<HexState>): string {
    if (state.joined) return `The game is over: the ${state.joined} player’s sides are joined.`;
    const known = rules.misere ? undefined : byTheorem(state.board, state.next);
    return swapChance(rules, state)
      ? 'After the first stone one side has a win, and the swap rule lets the second player choose that side.'
      : (known?.reason ?? 'An exact search settled it, allowing for every defence.');
  }

  return { solve, winningMove, reason, nodesSpent: solver.nodesSpent, isSpent: solver.isSpent };
}
