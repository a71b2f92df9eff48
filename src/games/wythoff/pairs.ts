// Wythoff's game, in whole numbers only: floating point goes wrong near piles of 10^8.

export type Pair = readonly [bigint, bigint];

function wholeRoot(square: bigint): bigint {
  if (square < 2n) return square;
  let root = 1n << BigInt(Math.ceil(square.toString(2).length / 2));
  for (let next = (root + square / root) / 2n; next < root; next = (root + square / root) / 2n) {
    root = next;
  }
  return root;
}

/** n times the golden ratio, rounded down. */
export function timesPhi(n: bigint): bigint {
  return (n + wholeRoot(5n * n * n)) / 2n;
}

/** The losing pair whose piles differ by `gap`. Misère play changes only the first two. */
export function losingPair(gap: bigint, misere = false): Pair {
  if (misere && gap < 2n) return gap === 0n ? [2n, 2n] : [0n, 1n];
  const smaller = timesPhi(gap);
  return [smaller, smaller + gap];
}

/** Each size is in exactly one losing pair. This is the other pile of that pair. */
export function partnerOf(size: bigint, misere = false): bigint {
  if (misere && size < 3n) return size === 2n ? 2n : 1n - size;
  // 1/φ is φ − 1. So this is the gap of the only pair that could have `size` as its smaller pile.
  const gap = timesPhi(size + 1n) - size - 1n;
  return timesPhi(gap) === size ? size + gap : gap;
}

/** Grundy values have no known formula, so this fills in the whole rectangle, row by row. */
export function wythoffValues(rows: number, columns: number): (a: number, b: number) => number {
  const values = new Uint16Array(rows * columns);
  // A value is at most a + b. Each line of the queen keeps the values seen on it, as bits.
  const words = ((rows + columns) >> 5) + 1;
  const lines = (count: number): Int32Array[] =>
    Array.from({ length: count }, () => new Int32Array(words));
  const [across, down, diagonals] = [lines(rows), lines(columns), lines(rows + columns)];
  for (const [a, row] of across.entries()) {
    for (const [b, column] of down.entries()) {
      const diagonal = diagonals[a - b + columns] as Int32Array;
      const unseenIn = (word: number): number =>
        ~((row[word] as number) | (column[word] as number) | (diagonal[word] as number));
      let word = 0;
      while (unseenIn(word) === 0) word++;
      const bit = unseenIn(word) & -unseenIn(word);
      for (const line of [row, column, diagonal]) line[word] = (line[word] as number) | bit;
      values[a * columns + b] = 32 * word + 31 - Math.clz32(bit);
    }
  }
  return (a, b) => values[a * columns + b] as number;
}
