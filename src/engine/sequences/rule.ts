/** A number of objects that a move may take from one pile, and what it may leave of that pile. */
export interface Removal {
  readonly take: number;
  readonly leavesNone: boolean;
  readonly leavesOne: boolean;
  readonly leavesTwo: boolean;
}

/** A game in which each move changes one pile, so that every size of pile has a value of its own. */
export interface PileRule {
  /** As the notation writes it: "subtraction:1,3,4", "kayles", "octal:0.137" or "split". */
  readonly name: string;
  /** In rising order of `take`. */
  readonly removals: readonly Removal[];
  /** Two piles that a move leaves must differ in size. */
  readonly unequal?: true;
}

/** The amounts must be in rising order. */
export function subtractionRule(amounts: readonly number[]): PileRule {
  return {
    name: `subtraction:${amounts.join(',')}`,
    removals: amounts.map((take) => removalOf(take, 3)),
  };
}

/** Digit k of a code such as "0.137" says how k objects may be taken. */
export function octalRule(code: string): PileRule {
  const digits = [...code.replace('.', '')].map(Number);
  return {
    name: `octal:${code}`,
    removals: digits.flatMap((digit, take) => (digit > 0 ? removalOf(take, digit) : [])),
  };
}

function removalOf(take: number, digit: number): Removal {
  return { take, leavesNone: !!(digit & 1), leavesOne: !!(digit & 2), leavesTwo: !!(digit & 4) };
}

/** True also of an octal code made of 0s and 3s. */
export function isSubtraction({ removals }: PileRule): boolean {
  return removals.every((may) => may.leavesNone && may.leavesOne && !may.leavesTwo);
}

export function largestTake({ removals }: PileRule): number {
  return removals.at(-1)?.take ?? 0;
}

/** One way to move in a pile. Of two piles left, the smaller comes first. */
export interface Option {
  readonly take: number;
  readonly leaves: readonly number[];
}

/** Every different thing that one move can make of a pile. */
export function* optionsOf({ removals, unequal }: PileRule, size: number): Generator<Option> {
  for (const { take, leavesNone, leavesOne, leavesTwo } of removals) {
    const rest = size - take;
    if (rest === 0 && leavesNone) yield { take, leaves: [] };
    if (rest > 0 && leavesOne) yield { take, leaves: [rest] };
    for (let small = 1; leavesTwo && 2 * small + (unequal ? 1 : 0) <= rest; small++) {
      yield { take, leaves: [small, rest - small] };
    }
  }
}
