// "Build a position that…": what is asked for, and whether a reader's piles meet it.
import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { ruleOf, type Position } from '#engine/game.ts';
import { count } from '#engine/words.ts';
import { misereNim, nim } from './rules.ts';
import { dashed, type Piles } from '../common/piles.ts';

export interface Goal {
  readonly outcome?: 'win' | 'loss' | undefined;
  readonly winningMoves?: number | undefined;
  /** No two piles are equal. */
  readonly different?: boolean;
  /** No winning move under one rule wins under the other, and both rules have one. */
  readonly rulesDisagree?: boolean;
}

export interface Shortfall {
  readonly text: string;
  /** The position has the other outcome, so playing it will show that. */
  readonly wrongOutcome?: boolean;
}

export function shortfall(position: Position<Piles>, goal: Goal): Shortfall | undefined {
  const { game, state: piles } = position;
  const name = dashed(piles);
  if (goal.different && new Set(piles).size < piles.length) {
    return { text: `${name} has two equal piles. Make them all different.` };
  }

  const { outcome, winningMoves } = answer(position, STANDARD_BUDGET);
  const example = winningMoves[0] && game.describe(piles, winningMoves[0]);
  if (goal.outcome === 'loss' && outcome === 'win') {
    return {
      text: `The player to move wins ${name}${example ? `: ${example}` : ''}.`,
      wrongOutcome: true,
    };
  }
  if (goal.outcome === 'win' && outcome === 'loss') {
    return { text: `The player to move loses ${name}: no move wins.`, wrongOutcome: true };
  }
  if (goal.winningMoves !== undefined && goal.winningMoves !== winningMoves.length) {
    return {
      text: `${name} has ${count(winningMoves.length, 'winning move')}, not ${goal.winningMoves}.`,
    };
  }
  if (goal.rulesDisagree) {
    const other = { ...position, game: ruleOf(position) === 'misere' ? nim : misereNim };
    const otherMoves = answer(other, STANDARD_BUDGET).winningMoves;
    const shared = winningMoves.find((move) => otherMoves.includes(move));
    if (shared)
      return {
        text: `In ${name}, one move wins under both rules: ${game.describe(piles, shared)}.`,
      };
    if (!example || otherMoves.length === 0) {
      return {
        text: `${name} has no winning move under ${example ? 'the other rule' : 'this rule'}.`,
      };
    }
  }
  return undefined;
}

/** The first position that meets the goal, changing only the piles after the fixed ones. */
export function findExample(
  { game, state }: Position<Piles>,
  goal: Goal,
  fixed: number,
  most: number,
): Piles | undefined {
  function extend(piles: Piles): Piles | undefined {
    if (piles.length === state.length)
      return shortfall({ game, state: piles }, goal) ? undefined : piles;
    // Order makes no difference, so the free piles are tried in rising order only.
    const least = piles.length > fixed ? (piles.at(-1) as bigint) : 1n;
    for (let size = least; size <= most; size++) {
      const found = extend([...piles, size]);
      if (found) return found;
    }
    return undefined;
  }
  return extend(state.slice(0, fixed));
}
