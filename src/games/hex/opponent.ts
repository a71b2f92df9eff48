import type { Move, Position } from '#engine/game.ts';
import { seeded, type Random } from '#engine/random.ts';
import type { Budget, Solver } from '#engine/search.ts';
import { hexRules, isWithinReach, SWAP, swapChance, type HexState } from './rules.ts';
import { cellName, cellsOf, parseCell } from './board.ts';
import { planAtAGlance, planMove } from './player/player.ts';
import { evenOpening, isWorthSwapping } from './player/swap.ts';
import { joiningCells } from './player/tactics.ts';
import { answer } from '#engine/answer.ts';
import { perfectMove } from './perfectPlay.ts';
import { createHexSearch } from './solver.ts';
import { chooseMove, slips, type Choice, type Level } from '#engine/opponents.ts';

/** The game must not be over. */
export function chooseHexMove(position: Position<HexState>, level: Level, budget: Budget): Choice {
  const { game, state } = position;
  const random = seeded(budget.seed);
  // A stone at random throws a game of Hex away, so here the steady player errs by thinking little.
  if (level === 'steady') return plannedMove(position, planAtAGlance, budget, random);
  if (!slips(level, random)) {
    return exactMove(position, budget, random) ?? plannedMove(position, planMove, budget, random);
  }
  const finishes = level === 'gentle' && !hexRules(game).misere;
  const cell = finishes ? joiningCells(state.board, state.next)[0] : undefined;
  const move = cell === undefined ? game.randomMove(state, random) : cellName(state.board, cell);
  return { move, proved: false };
}

function exactMove(
  position: Position<HexState>,
  budget: Budget,
  random: Random,
): Choice | undefined {
  const { game, state } = position;
  const rules = hexRules(game);
  if (!isWithinReach(state.board, rules.misere)) return undefined;
  // Every opening loses to the right choice about swapping, so none is better than another.
  if (swapChance(rules, state) === 'next') {
    return { move: game.randomMove(state, random), proved: true };
  }
  if (!rules.misere) {
    const move = perfectMove(position, budget, random);
    return move === undefined ? undefined : { move, proved: true };
  }
  const search = createHexSearch(position, budget);
  const { outcome, winningMoves } = answer(position, budget, search);
  if (outcome !== 'loss' && winningMoves.length === 0) return undefined;
  return chooseMove(position, 'perfect', budget, search);
}

function plannedMove(
  { game, state }: Position<HexState>,
  plan: typeof planMove,
  budget: Budget,
  random: Random,
): Choice {
  const { board, next, history } = state;
  const rules = hexRules(game);
  const { misere } = rules;
  const chance = swapChance(rules, state);
  const guess = (move: Move): Choice => ({ move, proved: false });

  if (!misere && chance === 'next' && board.rows > 2)
    return guess(cellName(board, evenOpening(board, random)));
  if (!misere && chance === 'now' && isWorthSwapping(board, cellsOf(board, 'first')[0] as number)) {
    return guess(SWAP);
  }
  const played = parseCell(board, history.at(-1) ?? '');
  const last = played.ok ? played.value : undefined;
  const { cell, winner, estimate } = plan({ board, next, misere, last }, budget);
  const move = cellName(board, cell);
  // The plan knows nothing of a swap, so beside one it proves nothing.
  if (!chance) return winner ? { move, proved: true } : { move, proved: false, estimate };
  const isBehind = winner ? winner !== next : misere && (estimate ?? 1) < 0.5;
  return guess(chance === 'now' && isBehind ? SWAP : move);
}

export const solver: Solver<HexState> = {
  search: createHexSearch,
  kindOf: ({ state }) => String(state.board.columns),
  chooseMove: chooseHexMove,
};
