// Sets of cells, each in one 128-bit vector. The last two bits stand for a player's two sides.
import { reserve } from './memory';

export type Cells = v128;

export const BITS = 128;
export const NEAR_SIDE = 126;
export const FAR_SIDE = 127;
export const NO_CELL = 255;

/** An array of sets, with no check on its bounds. */
@unmanaged
export class Sets {
  static reserve(length: i32): Sets {
    return changetype<Sets>(reserve(length << 4));
  }

  @inline @operator('[]') get(index: i32): Cells {
    return v128.load(changetype<usize>(this) + (index << 4));
  }

  @inline @operator('[]=') set(index: i32, cells: Cells): void {
    v128.store(changetype<usize>(this) + (index << 4), cells);
  }

  @inline from(index: i32): Sets {
    return changetype<Sets>(changetype<usize>(this) + (index << 4));
  }
}

const SINGLES = memory.data(BITS << 4, 16);
for (let cell = 0; cell < BITS; cell++)
  store<u8>(SINGLES + (cell << 4) + (cell >> 3), u8(1) << u8(cell & 7));

export function none(): Cells {
  return i64x2(0, 0);
}

export function only(cell: i32): Cells {
  return v128.load(cell << 4, SINGLES);
}

export function bothSides(): Cells {
  return i64x2(0, 0xc000000000000000);
}

export function and(one: Cells, other: Cells): Cells {
  return v128.and(one, other);
}

export function or(one: Cells, other: Cells): Cells {
  return v128.or(one, other);
}

export function minus(one: Cells, other: Cells): Cells {
  return v128.andnot(one, other);
}

export function plus(cells: Cells, cell: i32): Cells {
  return or(cells, only(cell));
}

export function without(cells: Cells, cell: i32): Cells {
  return minus(cells, only(cell));
}

export function any(cells: Cells): bool {
  return v128.any_true(cells);
}

export function meets(one: Cells, other: Cells): bool {
  return v128.any_true(v128.and(one, other));
}

export function within(part: Cells, whole: Cells): bool {
  return !v128.any_true(v128.andnot(part, whole));
}

export function same(one: Cells, other: Cells): bool {
  return !v128.any_true(v128.xor(one, other));
}

export function has(cells: Cells, cell: i32): bool {
  return meets(cells, only(cell));
}

export function size(cells: Cells): i32 {
  return i32(popcnt(i64x2.extract_lane(cells, 0)) + popcnt(i64x2.extract_lane(cells, 1)));
}

/** The set must not be empty. */
export function lowest(cells: Cells): i32 {
  const low = i64x2.extract_lane(cells, 0);
  return low ? i32(ctz(low)) : 64 + i32(ctz(i64x2.extract_lane(cells, 1)));
}

/** All but the lowest. */
export function rest(cells: Cells): Cells {
  const lowIsEmpty = i64x2.eq(i64x2.shuffle(none(), cells, 0, 2), none());
  return and(cells, i64x2.add(cells, lowIsEmpty));
}
