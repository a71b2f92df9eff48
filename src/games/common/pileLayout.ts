// Where matches lie, and which are chosen. Distances are in pitches, the room of one match, which the stylesheet sizes.
import { columnsFor, holds, largest, nimSum } from '#engine/binary.ts';
import { MOST_DIGITS } from '#engine/limits.ts';
import type { Piles, Take } from './piles.ts';

export type Skin = 'matches' | 'strokes';

export interface Slot {
  readonly x: number;
  readonly line: number;
  readonly tied: boolean;
}

/** What all the piles of one board share, so that their matches and bundles line up. */
export interface Frame {
  readonly perLine: number;
  /** The sizes of bundle, largest first. */
  readonly powers: readonly number[];
  /** The width of a pile that holds every size of bundle. */
  readonly tiedWidth: number;
}

const MOST_PER_LINE = 16;
const MOST_MATCHES_DRAWN = 48;
const MOST_PILES_DRAWN = 12;
const BUNDLE_GAP = 1.8;

/** Past this, piles are shown as numbers. */
export function isDrawable(start: Piles): boolean {
  return start.length <= MOST_PILES_DRAWN && largest(start) <= MOST_MATCHES_DRAWN;
}

export function frameFor(most: number): Frame {
  const powers = columnsFor(BigInt(most)).map(Number);
  const tiedWidth = powers.reduce((width, power) => width + power + BUNDLE_GAP, 0);
  return { perLine: Math.max(1, Math.min(most, MOST_PER_LINE)), powers, tiedWidth };
}

export function looseSlot(index: number, { perLine }: Frame): Slot {
  return { x: index % perLine, line: Math.floor(index / perLine), tied: false };
}

/** Each size of bundle has a column of its own. */
export function bundleStart(power: number, { powers }: Frame): number {
  const larger = powers.filter((other) => other > power);
  return larger.reduce((x, other) => x + other + BUNDLE_GAP, BUNDLE_GAP / 2);
}

export function bundleSlots(power: number, frame: Frame, line = 0): Slot[] {
  const start = bundleStart(power, frame);
  return Array.from({ length: power }, (_, index) => ({ x: start + index, line, tied: true }));
}

/** Bundles pair off from the top, so in an odd column the lowest one is left over. */
export function isUnpaired(piles: Piles, pile: number, power: bigint): boolean {
  return holds(nimSum(piles), power) && piles.findLastIndex((size) => holds(size, power)) === pile;
}

export function powerClass(power: bigint | number): string {
  return `power-${power}`;
}

/** Everything that a picture of piles shows. */
export interface PileView {
  readonly piles: Piles;
  /** The piles when play began, so that taken matches leave a trace. */
  readonly start?: Piles;
  readonly skin?: Skin | undefined;
  /** How many piles are in bundles, from the top. */
  readonly bundled?: number;
  /** The matches that are about to go. */
  readonly going?: Take | undefined;
  readonly goingFromEvery?: bigint | undefined;
  /** Matches that have gone, though `piles` still counts them. */
  readonly gone?: Take | undefined;
  /** A pile that the text is talking about. */
  readonly lit?: number | undefined;
}

/**
 * How many matches a key selects, or undefined for another key. Matches go from the right,
 * so the left arrow takes more. `digits` are those typed just before. Only digits can
 * select an amount that is not `allowed`, since they may be on the way to one that is.
 */
export function amountAfterKey(
  key: string,
  size: bigint,
  amount: bigint,
  digits: string,
  allowed?: readonly number[],
): bigint | undefined {
  const options = allowed?.map(BigInt).filter((option) => option <= size);
  const [least, most] = [options?.[0] ?? 1n, options?.at(-1) ?? size];
  const more = options ? (options.find((option) => option > amount) ?? most) : amount + 1n;
  const fewer = options ? (options.findLast((option) => option < amount) ?? least) : amount - 1n;
  if (key === 'ArrowLeft' || key === '+') return more > most ? most : more;
  if (key === 'ArrowRight' || key === '-') return fewer < least ? least : fewer;
  if (key === 'Home') return most;
  if (key === 'End') return least;
  if (!/^\d$/.test(key)) return undefined;
  // A number too large for the pile starts afresh, so a slip needs no Backspace.
  const joined = BigInt((digits + key).slice(-MOST_DIGITS));
  return joined <= size ? joined : BigInt(key);
}

/** The height of a row of strokes on paper, in strokes' widths. */
export const STROKE_ROW = 2.3;

/** A small gap after each five makes a long row easy to count. */
export const strokeAt = (index: number): number => index + 0.5 + 0.5 * Math.floor(index / 5);

export function strokesBox(piles: readonly number[]): { width: number; height: number } {
  return { width: strokeAt(Math.max(...piles) - 1) + 0.5, height: piles.length * STROKE_ROW };
}
