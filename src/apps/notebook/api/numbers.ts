import { nimSum as nimSumOf } from '#engine/binary.ts';
import { mex as mexOf } from '#engine/mex.ts';
import { withCommas } from '#engine/words.ts';
import { meant, spread, wholeNumber } from './given.ts';
import { briefly } from './inspect.ts';
import { friendly } from './states.ts';

const LONGEST_RANGE = 1_000_000;
const WIDEST_BINARY = 1000;

export function nimSum(...numbers: unknown[]): number | bigint {
  return friendly(nimSumOf(spread(numbers).map(wholeNumber)));
}

export function mex(...numbers: unknown[]): number {
  return mexOf(spread(numbers).map((number) => Number(wholeNumber(number))));
}

export function binary(...args: unknown[]): string {
  const [number, width = 0, ...others] = meant(args);
  if (others.length > 0 || Array.isArray(number)) {
    throw new Error('binary takes one number. For several piles, use binaryTable(1, 3, 6, 11).');
  }
  if (wholeNumber(width) > WIDEST_BINARY) {
    throw new Error(`binary pads to at most ${withCommas(WIDEST_BINARY)} digits.`);
  }
  return wholeNumber(number).toString(2).padStart(Number(width), '0');
}

/** Both ends count, as they do in "piles from 0 to 20". */
export function range(first: unknown, last: unknown, ...others: unknown[]): number[] {
  if (!Number.isSafeInteger(first) || typeof last !== 'number' || Number.isNaN(last) || others[0]) {
    const given = [first, last, ...others].map(briefly).join(', ');
    throw new Error(`range takes the first number and the last, as in range(0, 20), not ${given}.`);
  }
  const length = Math.max(0, Math.floor(last) - (first as number) + 1);
  if (length > LONGEST_RANGE) {
    throw new Error(`A range holds at most ${withCommas(LONGEST_RANGE)} numbers.`);
  }
  return Array.from({ length }, (_, index) => (first as number) + index);
}
