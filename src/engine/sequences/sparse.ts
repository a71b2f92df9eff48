// The sparse-space method (Winning Ways; Flammenkamp). A mask sorts keys into common and rare,
// so that two of a kind always nim-add to a rare one. Any mask is exact; a good one is quick.

/** A key is common when it shares an odd number of binary digits with the mask. */
export function isCommon(key: number, mask: number): boolean {
  let isOdd = false;
  for (let shared = key & mask; shared; shared &= shared - 1) isOdd = !isOdd;
  return isOdd;
}

/** The mask that leaves fewest of these keys rare. `room` is a power of two above them all. */
export function bestMask(keys: Iterable<number>, room: number): number {
  const scores = new Int32Array(room);
  for (const key of keys) (scores[key] as number)++;
  // The Walsh–Hadamard transform turns the counts into rare minus common, for every mask at once.
  for (let bit = 1; bit < room; bit *= 2) {
    for (let mask = bit; mask < room; mask = (mask + 1) | bit) {
      const [without, within] = [scores[mask - bit] as number, scores[mask] as number];
      scores[mask - bit] = without + within;
      scores[mask] = without - within;
    }
  }
  return scores.indexOf(scores.reduce((least, score) => Math.min(least, score)));
}
