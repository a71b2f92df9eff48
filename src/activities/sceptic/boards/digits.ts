import { indices } from '#engine/iterables.ts';

/** Numbers in binary, one to a row. Its targets are `column-8` and `row-0`. */
export interface Digits {
  /** The powers of two, largest first. */
  readonly columns: readonly number[];
  readonly rows: readonly DigitRow[];
  /** A 1 for each odd column, if the bottom row is on show. */
  readonly odd?: number | undefined;
  readonly litColumn?: number | undefined;
  readonly litRow?: number | undefined;
}

export interface DigitRow {
  readonly name: string;
  readonly size: number;
  /** Its size before a move. The digits that changed are ringed. */
  readonly was?: number;
  /** A 1 for each column whose digit is hidden. */
  readonly hidden?: number;
  /** It is as things were, and counts in no column. */
  readonly isPast?: boolean;
}

export const columnId = (power: number): string => `column-${power}`;

export const columnsOf = (width: number): number[] =>
  indices(width).map((at) => 2 ** (width - 1 - at));

// As in engine/binary.ts, for numbers small enough to draw.
export const sumOf = (sizes: readonly number[]): number =>
  sizes.reduce((sum, size) => sum ^ size, 0);
export const topOf = (number: number): number => 2 ** (31 - Math.clz32(number));
