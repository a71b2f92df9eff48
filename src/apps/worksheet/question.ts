// A question and its key, as plain data that a worker can send to the page.
import type { HexView } from '#games/hex/view.ts';
import type { Piles } from '#games/common/piles.ts';

export type Picture =
  | { readonly strokes: readonly number[] }
  | { readonly binary: Piles }
  /** A box for each pile from 0 up. The student fills in the empty ones. */
  | { readonly strip: readonly (string | number)[] }
  | { readonly hex: HexView };

export interface Question {
  readonly ask: string;
  /** The games of a sum. */
  readonly list?: readonly string[];
  readonly picture?: Picture | undefined;
  /** How many lines to leave for working. */
  readonly room: number;
  readonly key: Key;
}

export interface Key {
  readonly answer: string;
  readonly working: readonly string[];
  readonly picture?: Picture | undefined;
}
