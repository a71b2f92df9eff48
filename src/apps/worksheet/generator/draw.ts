import { between, type Random } from '#engine/random.ts';
import type { Level } from '#formats/worksheet/order.ts';
import type { Problem } from '../problem.ts';

export interface Slot {
  readonly level: Level;
  /** Which question of its topic this is, from 0. It picks the kind, so versions match in kind. */
  readonly turn: number;
  readonly random: Random;
}

export type Draw = (slot: Slot) => Problem;

const MOST_TRIES = 20_000;

/** Tries until something is found. */
export function firstFound<T>(attempt: (tries: number) => T | false | undefined): T {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const found = attempt(tries);
    if (found) return found;
  }
  throw new Error('No question of this kind could be found.');
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[between(0, items.length - 1, random)] as T;
}

/** Different numbers, in rising order. */
export function different(many: number, least: number, most: number, random: Random): number[] {
  const numbers = new Set<number>();
  while (numbers.size < many) numbers.add(between(least, most, random));
  return [...numbers].sort((one, other) => one - other);
}
