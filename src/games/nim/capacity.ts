import { largest } from '#engine/binary.ts';
import type { Position } from '#engine/game.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { misereNim, nim, parseNim } from './rules.ts';
import type { Piles } from '../common/piles.ts';

/** The most that a figure can draw. */
export interface Capacity {
  readonly piles: number;
  readonly size: number;
}

/** Bundles of 16 are the widest that a phone can show. */
export const BUNDLE_CAPACITY: Capacity = { piles: 6, size: 31 };
export const MOVE_LIST_CAPACITY: Capacity = { piles: 5, size: 15 };
export const TABLE_CAPACITY: Capacity = { piles: 12, size: 1023 };
export const GRAPH_CAPACITY: Capacity = { piles: 3, size: 3 };
export const GRID_CAPACITY: Capacity = { piles: 2, size: 7 };

export function fits(piles: Piles, capacity: Capacity): boolean {
  return piles.length <= capacity.piles && largest(piles) <= capacity.size;
}

function isNim(position: Position): position is Position<Piles> {
  return position.game === nim || position.game === misereNim;
}

const NIM_ONLY = 'This figure is for Nim. Give the sizes of its piles, like “3 4 5”.';

/** With no room given, any game of Nim fits. */
export function fitPiles(read: Result<Position>, capacity?: Capacity): Result<Position<Piles>> {
  if (!read.ok) return read;
  const position = read.value;
  if (!isNim(position)) return fail(NIM_ONLY);
  if (!capacity || fits(position.state, capacity)) return ok(position);
  return fail(
    `This figure has room for ${capacity.piles} piles of up to ${capacity.size} matches. The Play page takes more.`,
  );
}

/** For notation that has already been checked. */
export function pilePosition(notation: string): Position<Piles> {
  return unwrap(parseNim(notation)) as Position<Piles>;
}

/** Help beside a board: the piles tied in bundles, or their binary table. */
export const AIDS = ['none', 'bundles', 'table'] as const;
