// The numbers that a student types for a rule's letters.
import type { Position } from '#engine/game.ts';
import type { Lettered } from '#engine/prover/conjecture.ts';
import { fail, type Result } from '#engine/result.ts';
import { count, listed } from '#engine/words.ts';
import { parsePiles } from '#games/common/pileNotation.ts';

export function readNumbers(names: readonly string[], typed: string): Result<readonly bigint[]> {
  const numbers = parsePiles(typed, names.map((_, at) => at + 3).join(' '));
  if (!numbers.ok || numbers.value.length === names.length) return numbers;
  return fail(`Give ${count(names.length, 'number')}, for ${listed(names)}.`);
}

export function readSizes(lettered: Lettered, typed: string): Result<Position> {
  const sizes = readNumbers(lettered.letters, typed);
  return sizes.ok ? lettered.at(sizes.value) : sizes;
}
