// Where matches lie. Distances are in pitches, the room of one match, which the stylesheet sizes.
import { columnsFor, holds, largest, nimSum } from '#engine/binary.ts';
import type { Piles } from './piles.ts';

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
