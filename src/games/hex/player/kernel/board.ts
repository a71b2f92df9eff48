// The board, laid out like a Grid in solver/grid.ts: a border of stones stands for the sides.
import { reserveRow } from '../../../hex/solver/kernel/memory';

export const EMPTY = 0;
export const FIRST = 1;
const SECOND = 2;
/** A border spot, which no move can be. */
export const NOWHERE = 0;
/** For 26×26, and room for a vector to read past the end. */
export const MOST_SPOTS = 832;
/** Added to the ring of a spot that holds a stone. */
export const TAKEN = 1024;

export const stones = reserveRow<u8>(MOST_SPOTS);
/** The six neighbours of each spot, clockwise from above, as the digits of a number in base 3. */
export const rings = reserveRow<u16>(MOST_SPOTS);
export const steps = reserveRow<i32>(6);
export let width = 0;
let rows = 0;
/** The spots up to the last cell, rounded up to whole vectors. */
export let span = 0;

const own = reserveRow<u32>(32);
const reached = reserveRow<u32>(32);

export function other(colour: i32): i32 {
  return FIRST + SECOND - colour;
}

export function setSize(columnCount: i32, rowCount: i32): void {
  width = columnCount + 2;
  rows = rowCount;
  span = (width * (rows + 1) + 2) & ~3;
  steps[0] = -width;
  steps[1] = 1 - width;
  steps[2] = 1;
  for (let turn = 3; turn < 6; turn++) steps[turn] = -steps[turn - 3];
}

/** After the host has written stones. */
export function findRings(): void {
  for (let spot = 0; spot < width * (rows + 2); spot++) {
    let ring = 0;
    if (stones[spot] !== EMPTY) ring = TAKEN;
    else for (let turn = 5; turn >= 0; turn--) ring = 3 * ring + stones[spot + steps[turn]];
    rings[spot] = u16(ring);
  }
}

function addToRing(spot: i32, amount: i32): void {
  rings[spot] += u16(amount);
}

export function place(spot: i32, colour: i32): void {
  stones[spot] = u8(colour);
  addToRing(spot, TAKEN);
  addToRing(spot + width, colour);
  addToRing(spot + width - 1, 3 * colour);
  addToRing(spot - 1, 9 * colour);
  addToRing(spot - width, 27 * colour);
  addToRing(spot - width + 1, 81 * colour);
  addToRing(spot + 1, 243 * colour);
}

export function pictureBytes(): i32 {
  return (3 * (span + width) + 15) & ~15;
}

export function savePicture(picture: usize): void {
  memory.copy(picture, changetype<usize>(rings), 2 * (span + width));
  memory.copy(picture + 2 * (span + width), changetype<usize>(stones), span);
}

export function restorePicture(picture: usize): void {
  memory.copy(changetype<usize>(rings), picture, 2 * (span + width));
  memory.copy(changetype<usize>(stones), picture + 2 * (span + width), span);
}

/** Four spots at once: all ones in each lane whose spot holds this. */
export function holding(spot: i32, colour: i32): v128 {
  const bytes = v128.load32_zero(changetype<usize>(stones) + spot);
  return i32x4.eq(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)), i32x4.splat(colour));
}

function firstStonesFrom(spot: i32): u32 {
  return i8x16.bitmask(
    i8x16.eq(v128.load(changetype<usize>(stones) + spot), i8x16.splat(i8(FIRST))),
  );
}

/** Who has the chain on a full board. It floods the first player's stones, a row at a time. */
export function chainOwner(): i32 {
  const inside: u32 = (1 << (width - 2)) - 1;
  for (let row = 1; row <= rows; row++) {
    const start = row * width + 1;
    own[row] = (firstStonesFrom(start) | (firstStonesFrom(start + 16) << 16)) & inside;
    reached[row + 1] = 0;
  }
  reached[0] = inside;
  reached[1] = 0;
  for (let row = 1; row <= rows;) {
    const above = reached[row - 1];
    const below = reached[row + 1];
    let flood = (above | (above >> 1) | below | (below << 1)) & own[row];
    if ((flood & ~reached[row]) === 0) {
      if (reached[row] === 0) break;
      row++;
      continue;
    }
    if (row === rows) return FIRST;
    for (let before: u32 = 0; flood !== before;) {
      before = flood;
      flood |= ((flood << 1) | (flood >> 1)) & own[row];
    }
    reached[row] = flood;
    row = max(row - 1, 1);
  }
  return SECOND;
}
