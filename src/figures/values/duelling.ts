import { formatPosition } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { isSum } from '#games/sum/rules.ts';
import { readValued } from './valued.ts';

export const LARGEST_PILE = 7;

export const duelOf = (game: string, pile: number): string => `${game} + nim ${pile}`;

/** A game that can be set beside each of the figure's piles, one of which it equals. */
export function readRival(typed: string): Result<{ game: string; value: number }> {
  const read = readValued(typed);
  if (!read.ok) return read;
  const { start, values } = read.value;
  if (isSum(start)) return fail('Give one game, with no “+”. The figure adds the pile.');
  const [game, value] = [formatPosition(start), Number(values(start)[0])];
  if (value > LARGEST_PILE)
    return fail(`That game equals a pile of more than ${LARGEST_PILE}. Try a smaller one.`);
  const largest = readValued(duelOf(game, LARGEST_PILE));
  return largest.ok ? ok({ game, value }) : largest;
}
