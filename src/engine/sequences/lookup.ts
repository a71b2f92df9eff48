import { fail, ok, type Result } from '../result.ts';
import { withCommas } from '../words.ts';
import { provedPeriod, reduced, type Period } from './period.ts';
import type { PileRule } from './rule.ts';
import { createSequence, MOST_VALUES } from './sequence.ts';

/** The value of a pile of any size up to the one asked for. */
export interface Lookup {
  valueOf(size: bigint): number;
  /** Only ever a proved one. */
  readonly period: Period | undefined;
}

const FIRST_LENGTH = 256;
const WORK_BETWEEN_CLOCK_CHECKS = 4_000_000;

/** Grows one table until it holds the largest pile asked for, or proves a period. */
export function createLookups(
  rule: PileRule,
  mostWork: number,
  outOfTime: (work: number) => boolean = () => false,
): (largest: bigint) => Result<Lookup> {
  const sequence = createSequence(rule);
  let period: Period | undefined;

  function growTo(length: number): string | undefined {
    while (sequence.values().length < length) {
      if (sequence.work() >= mostWork) return 'reached its limit of work';
      if (outOfTime(sequence.work())) return 'ran out of time';
      sequence.grow(length, Math.min(mostWork, sequence.work() + WORK_BETWEEN_CLOCK_CHECKS));
    }
    return undefined;
  }

  return (largest) => {
    while (!period && largest >= sequence.values().length) {
      const found = sequence.values().length;
      const wanted = Math.min(2 * found, Number(largest) + 1, MOST_VALUES);
      const stop = found < MOST_VALUES ? growTo(Math.max(FIRST_LENGTH, wanted)) : 'is full';
      period = provedPeriod(rule, sequence.values());
      if (stop && !period) {
        const values = withCommas(sequence.values().length);
        return fail(`The table of values ${stop} at ${values} piles, with no period proved.`);
      }
    }
    const values = sequence.values();
    const valueOf = (size: bigint): number =>
      values[period ? reduced(size, period) : Number(size)] as number;
    return ok({ valueOf, period });
  };
}
