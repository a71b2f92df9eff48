// The whole notation, for the command, the workers, the build and the pages that take any game.
import { type Position, type Rule } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { wordOf, type GameDefinition } from './definition.ts';
import * as list from './list.ts';
import { readerOf, readHead } from './reader.ts';

const LAST = 1000;

/** In the order of the menus. */
export const definitions = (Object.values(list) as GameDefinition[]).toSorted(
  (one, other) => (one.order ?? LAST) - (other.order ?? LAST),
);

export const parsePosition = readerOf(definitions);

/** For a position reached in play, where splitting may have made more piles than can be typed. */
export const parseReached = readerOf(definitions, Infinity);

/** The position must come from the notation. */
export function definitionOf({ game }: Position): GameDefinition {
  return definitions.find(({ word }) => word === wordOf(game)) as GameDefinition;
}

/** The same state under the other rule, or this one. A game with one rule stays as it is. */
export function withRule<State>(position: Position<State>, rule: Rule): Position<State> {
  const { game, state } = position;
  if (game.parts) return position;
  const { rulesets } = unwrap(readHead(definitions, game.name));
  return { game: (rulesets[rule] ?? game) as typeof game, state };
}
