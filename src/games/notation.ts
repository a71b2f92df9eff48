// The whole notation. A lesson's scripts use the reader of one group in lists/ instead.
import type { Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import type { Rule } from './family.ts';
import { families } from './list.ts';
import { readerOf, readHead } from './reader.ts';
import { isSum } from './sum/rules.ts';
import { withSums } from './sum/notation.ts';

export const parsePosition = withSums(readerOf(families));

/** For a position reached in play, where splitting may have made more piles than can be typed. */
export const parseReached = withSums(readerOf(families), Infinity);

/** The same state under the other rule, or this one. A game with one rule stays as it is. */
export function withRule<State>(position: Position<State>, rule: Rule): Position<State> {
  if (isSum(position)) return position;
  const { game, state } = position as Position<State>;
  const { twins } = unwrap(readHead(families, game.name));
  return { game: (twins[rule] ?? game) as typeof game, state };
}
