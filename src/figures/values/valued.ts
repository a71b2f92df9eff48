// For the figures that show values: which positions they can take, and their values.
import { asPart, type Part } from '#engine/game.ts';
import { fail, mapped, type Result } from '#engine/result.ts';
import { parseImpartial } from '#games/lists/impartial.ts';
import { valuesFrom, type Values } from './rungs.ts';

export interface Valued {
  readonly start: Part;
  readonly values: Values;
}

export function readValued(typed: string): Result<Valued> {
  const read = parseImpartial(typed);
  if (!read.ok) return read;
  const start = asPart(read.value);
  if (!start) return fail('Only an impartial game under normal play has a value.');
  return mapped(valuesFrom(start), (values) => ({ start, values }));
}
