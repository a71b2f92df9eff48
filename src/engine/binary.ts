/** Addition in binary without carrying. */
export function nimSum(numbers: readonly bigint[]): bigint {
  return numbers.reduce((sum, number) => sum ^ number, 0n);
}

export function total(numbers: readonly bigint[]): bigint {
  return numbers.reduce((sum, number) => sum + number, 0n);
}

export function largest(numbers: readonly bigint[]): bigint {
  return numbers.reduce((most, number) => (number > most ? number : most), 0n);
}

/** The binary columns that a number needs, largest first: 11 needs 8, 4, 2 and 1. */
export function columnsFor(number: bigint): bigint[] {
  const digits = number.toString(2).length;
  return Array.from({ length: digits }, (_, place) => 1n << BigInt(digits - 1 - place));
}

export function holds(number: bigint, power: bigint): boolean {
  return (number & power) !== 0n;
}

/** The different powers of two that add up to a number, largest first: 11 is 8, 2 and 1. */
export function powersIn(number: bigint): bigint[] {
  return columnsFor(number).filter((power) => holds(number, power));
}

/** The largest power of two in a number, or 0 for 0. */
export function topPower(number: bigint): bigint {
  return powersIn(number)[0] ?? 0n;
}

/** The smallest whole number, counting from 0, that is not among these. */
export function mex(values: Iterable<number>): number {
  const present = new Set(values);
  let missing = 0;
  while (present.has(missing)) missing++;
  return missing;
}
