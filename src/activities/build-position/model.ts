// Change some piles of Nim until they meet a goal.
import * as v from 'valibot';
import { formatPosition, type Position } from '#engine/game.ts';
import { count } from '#engine/words.ts';
import { maybeMatch, sizesBetween } from '#figures/schemas.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { dashed, type Piles } from '#games/common/piles.ts';
import { misereNim, nim } from '#games/nim/rules.ts';
import { winningTakes } from '#games/nim/wording.ts';
import { responseSchema, VERSION, type Activity, type Grade, type Response } from '../activity.ts';

export interface Goal {
  readonly outcome?: 'win' | 'loss' | undefined;
  readonly winningMoves?: number | undefined;
  /** No two piles are equal. */
  readonly different?: boolean;
  /** No winning move under one rule wins under the other, and both rules have one. */
  readonly rulesDisagree?: boolean;
}

export interface Question {
  readonly isMisere: boolean;
  readonly sizes: readonly number[];
  /** How many piles, from the first, cannot change. */
  readonly fixed: number;
  readonly most: number;
  readonly goal: Goal;
  readonly example: string;
}

export interface Built extends Response {
  readonly sizes: readonly number[];
  readonly checked: boolean;
  readonly match: Match | null;
}

export const positionOf = ({ isMisere }: Question, { sizes }: Built): Position<Piles> => ({
  game: isMisere ? misereNim : nim,
  state: sizes.map(BigInt),
});

/** How some piles, none of them empty, fall short of a goal. */
export function shortfall(position: Position<Piles>, goal: Goal): Grade | undefined {
  const { game, state: piles } = position;
  const name = dashed(piles);
  const wrong = (mistake: string, text: string): Grade => ({ verdict: 'wrong', mistake, text });
  if (goal.different && new Set(piles).size < piles.length)
    return wrong('equal-piles', `${name} has two equal piles. Make them all different.`);

  const moves = winningTakes(position);
  const example = moves[0] && game.describe(piles, moves[0]);
  if (goal.outcome === (example ? 'loss' : 'win')) {
    const text = `The player to move ${example ? 'wins' : 'loses'} ${name}: ${example ?? 'no move wins'}.`;
    const seat = example ? 'second' : 'first';
    return { ...wrong('wrong-winner', text), game: newMatch(position, { seat }) };
  }
  if (goal.winningMoves !== undefined && goal.winningMoves !== moves.length) {
    const has = count(moves.length, 'winning move');
    return wrong('move-count', `${name} has ${has}, not ${goal.winningMoves}.`);
  }
  if (!goal.rulesDisagree) return undefined;
  const otherMoves = winningTakes({ game: game === nim ? misereNim : nim, state: piles });
  const shared = moves.find((move) => otherMoves.includes(move));
  if (shared) {
    const order = game.describe(piles, shared);
    return wrong('rules-agree', `In ${name}, one move wins under both rules: ${order}.`);
  }
  if (example && otherMoves.length > 0) return undefined;
  const rule = example ? 'the other rule' : 'this rule';
  return wrong('no-winning-move', `${name} has no winning move under ${rule}.`);
}

/** The first position that meets the goal, changing only the piles after the fixed ones. */
export function findExample(
  { game, state }: Position<Piles>,
  { goal, fixed, most }: Pick<Question, 'goal' | 'fixed' | 'most'>,
  piles = state.slice(0, fixed),
): Piles | undefined {
  if (piles.length === state.length)
    return shortfall({ game, state: piles }, goal) ? undefined : piles;
  // Order makes no difference, so the free piles are tried in rising order only.
  for (let size = piles.length > fixed ? (piles.at(-1) as bigint) : 1n; size <= most; size++) {
    const found = findExample({ game, state }, { goal, fixed, most }, [...piles, size]);
    if (found) return found;
  }
  return undefined;
}

export const activity: Activity<Question, Built> = {
  blank: ({ sizes }) => ({ version: VERSION, sizes, checked: false, match: null }),
  schema: ({ sizes: given, fixed, most }) =>
    responseSchema<Built>(
      { sizes: sizesBetween(given.length, 1, most), checked: v.boolean(), match: maybeMatch },
      ({ sizes }) => given.slice(0, fixed).every((size, pile) => sizes[pile] === size),
    ),
  grade(question, response) {
    if (!response.checked) return undefined;
    const text = `${response.sizes.join('-')} does it.`;
    return shortfall(positionOf(question, response), question.goal) ?? { verdict: 'right', text };
  },
  describe: (_question, { sizes, checked }) => (checked ? sizes.join('-') : ''),
  positions: (question, response) => [formatPosition(positionOf(question, response))],
  solution: ({ example }) => `${example} works.`,
};
