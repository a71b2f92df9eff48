/** Numbers from 0 up to 1, always the same ones for the same seed. */
export type Random = () => number;

export const LARGEST_SEED = 2 ** 32 - 1;

/** A counter in steps of the golden ratio, scrambled. The stream tells apart uses of one seed. */
export function seeded(seed: number, stream = 0): Random {
  let counter = scramble(scramble(seed) + stream);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** The seed that follows this one, for "another game" or "another question". */
export function nextSeed(seed: number): number {
  return scramble(seed + 1);
}

// The multipliers are those of MurmurHash3's last step, chosen to spread each bit evenly.
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function bigBelow(limit: bigint, random: Random): bigint {
  // 32 spare bits make the remainder's bias too small to matter.
  let value = 0n;
  for (let range = 1n; range < limit << 32n; range <<= 32n) {
    value = (value << 32n) | BigInt(Math.floor(random() * 2 ** 32));
  }
  return value % limit;
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  return [...items]
    .map((item) => ({ item, place: random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}
