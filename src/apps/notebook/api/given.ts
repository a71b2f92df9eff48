// Reads what a reader's code passes, and says what is wrong with it.
import type { Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';
import { positionHeldBy } from './states.ts';
import { briefly } from './inspect.ts';

export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint';

export const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** `list.map(f)` also passes the index and the list, which the reader never meant to give. */
export function meant(args: unknown[]): unknown[] {
  const [item, index, list] = args;
  const isFromMap =
    args.length === 3 &&
    typeof index === 'number' &&
    Array.isArray(list) &&
    index in list &&
    Object.is(list[index], item);
  return isFromMap ? [item] : args;
}

/** Takes `f(1, 2, 3)` and `f([1, 2, 3])` alike. */
export function spread(args: unknown[]): unknown[] {
  const [first, ...others] = meant(args);
  return others.length === 0 && isList(first) ? [...first] : meant(args);
}

export function wholeNumber(value: unknown): bigint {
  if (typeof value === 'number' && value > Number.MAX_SAFE_INTEGER) {
    throw new Error(
      `${value} is too large to be exact. Write a large number with an n, as in 10n ** 30n.`,
    );
  }
  if ((typeof value === 'bigint' || Number.isInteger(value)) && (value as number) >= 0) {
    return BigInt(value as number);
  }
  throw new Error(`${briefly(value)} is not a whole number from 0 up.`);
}

export function positionFrom(value: unknown): Position {
  const held = positionHeldBy(value);
  if (held) return held;
  if (typeof value === 'string') return unwrap(parsePosition(value));
  const sizes = Array.isArray(value) ? value : [value];
  if (sizes.every(isNumeric)) return unwrap(parsePosition(sizes.map(wholeNumber).join(' ')));
  throw new Error(
    `${briefly(value)} is not a position. Give the notation, as in 'nim 1 3 6 11', or call your game, as in myGame(20).`,
  );
}

/** For a function of one position, where `f(1, 3, 6, 11)` can only mean Nim. */
export function onePosition(args: unknown[]): Position {
  const given = meant(args);
  if (given.length > 1 && !given.every(isNumeric)) {
    throw new Error(`This takes one position, and was given ${given.length} things.`);
  }
  return positionFrom(given.length > 1 ? given : given[0]);
}

/** A reader's rule, strategy or test. */
export function functionOfAState(value: unknown, role: string): (state: unknown) => unknown {
  if (typeof value !== 'function') {
    throw new Error(`${role} must be a function, and comes first. It was ${briefly(value)}.`);
  }
  if (value.length > 1) {
    throw new Error(
      `${role} takes one position. For two piles write ([a, b]) => …, with the square brackets.`,
    );
  }
  return value as (state: unknown) => unknown;
}
