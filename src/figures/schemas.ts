// Pieces of the schemas that check a figure's state when it arrives in a link.
import * as v from 'valibot';
import { MatchSchema, playthroughOf, wholeNumber, type Match } from '#gameplay/match.ts';
import type { Position } from '#engine/game.ts';
import type { Reader } from '#games/reader.ts';

export function numberBetween(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(wholeNumber, v.minValue(least), v.maxValue(most));
}

export function sizesBetween(
  length: number,
  least: number,
  most: number,
): v.GenericSchema<readonly number[]> {
  return v.pipe(v.array(numberBetween(least, most)), v.length(length)) as v.GenericSchema<
    readonly number[]
  >;
}

/** A match of a game that the figure can draw. */
export function matchOf(
  read: Reader,
  fits: (start: Position) => boolean = () => true,
): v.GenericSchema<Match> {
  return v.pipe(
    MatchSchema,
    v.check((match) => {
      const played = playthroughOf(match, read);
      return played.ok && fits(played.value.start);
    }),
  );
}

/** A game that the reader may or may not have begun. TryIt checks that it can be played. */
export const maybeMatch: v.GenericSchema<Match | null> = v.nullable(MatchSchema);
