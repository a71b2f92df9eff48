// A rule's first values, and what may honestly be said about their repeating.
import { provedPeriod, reduced, repeatsAtEnd, type Period } from '#engine/sequences/period.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { createSequence, type Sequence } from '#engine/sequences/sequence.ts';

export interface Study {
  readonly rule: PileRule;
  readonly values: Uint32Array;
  readonly proved?: Period | undefined;
  /** A repeat that no theorem vouches for. Never beside a proved one. */
  readonly seen?: Period | undefined;
}

/** Fewer matching values than this are too often chance. */
const LEAST_MATCHES = 12;

/** A repeat convinces once it has gone round twice, and over a quarter of all the values. */
function seenPeriod(values: Uint32Array): Period | undefined {
  let best: Period | undefined;
  for (const repeat of repeatsAtEnd(values)) {
    const { from, length } = repeat;
    const stretch = values.length - from;
    if (stretch - length < Math.max(length, LEAST_MATCHES) || 4 * stretch < values.length) continue;
    if (!best || from + length < best.from + best.length) best = repeat;
  }
  return best;
}

/** Studies a sequence's first `length` values. A proved period supplies any not yet found. */
export function studyOf(
  { rule, values: found }: Pick<Sequence, 'rule' | 'values'>,
  length: number,
): Study {
  const values = found().slice(0, length);
  const proved = provedPeriod(rule, values);
  // Grundy's game has long false repeats and no theorem, so none of them is reported.
  if (!proved) return { rule, values, seen: rule.unequal ? undefined : seenPeriod(values) };
  const all = new Uint32Array(length);
  all.set(values);
  for (let size = values.length; size < length; size++) {
    all[size] = all[size - proved.length] as number;
  }
  return { rule, values: all, proved };
}

/** Little enough to do between two frames. */
const QUICK_WORK = 1_000_000;

/** As much of a study as can be had at once. */
export function quickStudy(rule: PileRule, length: number): Study {
  const sequence = createSequence(rule);
  sequence.grow(Math.min(length, 2 ** 14), QUICK_WORK);
  return studyOf(sequence, length);
}

/** The pile in the table that stands for this one: itself, or its match by a proved period. */
export function standIn({ values, proved }: Study, size: bigint): number | undefined {
  if (size < values.length) return Number(size);
  return proved && reduced(size, proved);
}

/** Whether a pile before the period starts has another value than the period would give it. */
export function isException({ values, proved, seen }: Study, size: number): boolean {
  const period = proved ?? seen;
  if (!period || size >= period.from) return false;
  const laps = Math.ceil((period.from - size) / period.length);
  return values[size] !== values[size + laps * period.length];
}
