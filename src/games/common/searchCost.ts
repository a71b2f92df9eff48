/** How many lists of falling sizes fit inside this one, whose own sizes must fall too. */
function countFalling(sizes: readonly number[]): number {
  // Counts the ways to finish a list, by the size of the one before, from the last size back.
  let ways = Array<number>((sizes[0] ?? 0) + 1).fill(1);
  for (const longest of sizes.toReversed()) {
    let sum = 0;
    ways = ways.map((below, length) => (sum += length <= longest ? below : 0));
  }
  return ways.at(-1) as number;
}

/** At worst, a search tries every move from every position that fits inside this one. */
export function mostNodes(sizes: readonly (bigint | number)[], moves: bigint): number {
  if (moves > 1000) return Infinity;
  return countFalling(sizes.map(Number).sort((one, other) => other - one)) * Number(moves);
}
