// For the figures that show values: which positions they can take, and their values.
import { asPart, formatPosition, type Part } from '#engine/game.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { readPosition } from '#games/onPage.ts';
import { valuesFrom, type Values } from './rungs.ts';

export interface Valued {
  readonly start: Part;
  readonly values: Values;
}

export function readValued(typed: string): Result<Valued> {
  const read = readPosition(typed);
  if (!read.ok) return read;
  const start = asPart(read.value);
  if (!start) return fail('Only an impartial game under normal play has a value.');
  return mapped(valuesFrom(start), (values) => ({ start, values }));
}

export const LARGEST_PILE = 7;

export const duelOf = (game: string, pile: number): string => `${game} + nim ${pile}`;

/** A game that can be set beside each of the figure's piles, one of which it equals. */
export function readRival(typed: string): Result<{ game: string; value: number }> {
  const read = readValued(typed);
  if (!read.ok) return read;
  const { start, values } = read.value;
  if (start.game.parts) return fail('Give one game, with no “+”. The figure adds the pile.');
  const [game, value] = [formatPosition(start), Number(values(start)[0])];
  if (value > LARGEST_PILE)
    return fail(`That game equals a pile of more than ${LARGEST_PILE}. Try a smaller one.`);
  const largest = readValued(duelOf(game, LARGEST_PILE));
  return largest.ok ? ok({ game, value }) : largest;
}
