const MULTIPLIER: u64 = (u64(0x5851f42d) << 32) | 0x4c957f2d;
const INCREMENT: u64 = (u64(0x14057b7e) << 32) | 0xf767814f;

let state: u64 = 0;

export function seedChance(seed: u32): void {
  state = u64(seed);
}

/** The top half of a linear congruential generator, with Knuth's constants. */
function randomBits(): u32 {
  state = state * MULTIPLIER + INCREMENT;
  return u32(state >> 32);
}

export function randomBelow(limit: i32): i32 {
  return i32((u64(randomBits()) * u64(limit)) >> 32);
}

/** From 0 up to 1. */
export function randomShare(): f32 {
  return f32(i32(randomBits() >> 8)) * (1 / f32(1 << 24));
}
