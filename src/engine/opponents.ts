import { after, type Move, type Position } from './game.ts';
import { firstOf, indices } from './iterables.ts';
import { seeded, shuffled, type Random } from './random.ts';
import type { Budget, Search } from './search.ts';
import { answer, createJudge, MOST_WINNING_MOVES } from './answer.ts';
import type { Choice, Level } from './levels.ts';

export type { Choice, Level };

/** How often an opponent plays without thinking. */
const SLIP_RATES = { gentle: 0.4, steady: 0.1 };

/** The most moves that are weighed one by one. Past this, a sample stands in for them. */
const MOST_CANDIDATES = 64;

/** Whether this move is played without thinking. */
export function slips(level: Level, random: Random): boolean {
  return level === 'random' || (level !== 'perfect' && random() < SLIP_RATES[level]);
}

/** The game must not be over. A search that is given does all the work, on its own budget. */
export function chooseMove(
  position: Position,
  level: Level,
  budget: Budget,
  search?: Search,
): Choice {
  const { game, state } = position;
  const random = seeded(budget.seed);
  if (!slips(level, random)) return bestMove(position, budget, random, search);

  // Overlooking a win on the spot would look like pity, not like a slip.
  const finishing = level === 'random' ? undefined : finishingMove(position, budget);
  return { move: finishing ?? game.randomMove(state, random), proved: false };
}

function finishingMove(position: Position, budget: Budget): Move | undefined {
  const { game, state } = position;
  // A formula copes with too many moves to list. Without one, looking is quicker than searching.
  const moves = game.theory
    ? answer(position, budget).winningMoves
    : firstOf(game.moves(state), MOST_WINNING_MOVES);
  return moves.find((move) => game.ending(after(position, move).state) === 'loss');
}

function bestMove(position: Position, budget: Budget, random: Random, search?: Search): Choice {
  // Half the nodes go to finding a win, and half to choosing a defence if there is none.
  const half = { ...budget, nodes: Math.ceil(budget.nodes / 2) };
  const { outcome, winningMoves } = answer(position, half, search);
  const [winning] = shuffled(winningMoves, random);
  if (winning) return { move: winning, proved: true };

  const moves = candidates(position, half.nodes, random);
  if (outcome === 'loss')
    return { move: toughestDefence(position, moves, half, search), proved: true };

  const judge = createJudge(half, search);
  const drawing = moves.find((move) => judge(after(position, move)).outcome === 'draw');
  return { move: drawing ?? (moves[0] as Move), proved: outcome === 'draw' && !!drawing };
}

function candidates({ game, state }: Position, nodes: number, random: Random): Move[] {
  const most = Math.max(1, Math.min(MOST_CANDIDATES, nodes));
  if (game.countMoves(state) > most) return indices(most).map(() => game.randomMove(state, random));
  return shuffled(firstOf(game.moves(state), most), random);
}

/** Every move loses, so leave the smallest share of replies that win. */
function toughestDefence(position: Position, moves: Move[], budget: Budget, search?: Search): Move {
  const share = { ...budget, nodes: Math.floor(budget.nodes / moves.length) };
  return moves
    .map((move) => ({ move, ease: easeOfWinning(after(position, move), share, search) }))
    .reduce((best, next) => (next.ease < best.ease ? next : best)).move;
}

/** The chance that a reply picked at random wins. */
function easeOfWinning(position: Position, budget: Budget, search?: Search): number {
  if (position.game.ending(position.state)) return Infinity;
  const { winningMoves, complete } = answer(position, budget, search);
  return complete ? winningMoves.length / Number(position.game.countMoves(position.state)) : 1;
}
