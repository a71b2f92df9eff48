import { isSubtraction, largestTake, type PileRule } from './rule.ts';

/** From a pile of `from` on, a pile has the same value as one that is `length` larger. */
export interface Period {
  readonly from: number;
  readonly length: number;
}

/**
 * How many values must keep a period before a theorem says that all the rest do.
 * Grundy's game has no such theorem, because of its rule against equal piles.
 */
export function valuesToProve(rule: PileRule, { from, length }: Period): number {
  if (rule.unequal) return Infinity;
  const take = largestTake(rule);
  // A value depends only on the `take` before it, so once that many repeat, all do.
  if (isSubtraction(rule)) return from + length + take;
  // Guy and Smith. The larger part of a split is then in the repeating stretch, and not empty.
  return 2 * Math.max(from, 1) + 2 * length + take;
}

/** The shortest period that these first values prove, from its earliest start. */
export function provedPeriod(rule: PileRule, values: ArrayLike<number>): Period | undefined {
  for (const period of repeatsAtEnd(values)) {
    if (valuesToProve(rule, period) <= values.length) return period;
  }
  return undefined;
}

/** For each length, the earliest start from which these values keep that period to their end. */
export function* repeatsAtEnd(values: ArrayLike<number>): Generator<Period> {
  // The Z algorithm, read backwards: each match reuses the longest one so far, so it is linear.
  const last = values.length - 1;
  const matched = new Uint32Array(values.length);
  let [shift, reach] = [0, 0];
  for (let length = 1; length <= last; length++) {
    let run = length < reach ? Math.min(reach - length, matched[length - shift] as number) : 0;
    while (length + run <= last && values[last - run] === values[last - length - run]) run++;
    matched[length] = run;
    if (length + run > reach) [shift, reach] = [length, length + run];
    if (run > 0) yield { from: values.length - length - run, length };
  }
}

/** The smallest pile that a period gives the same value as this one. */
export function reduced(size: bigint, { from, length }: Period): number {
  return Number(size < from ? size : BigInt(from) + ((size - BigInt(from)) % BigInt(length)));
}
