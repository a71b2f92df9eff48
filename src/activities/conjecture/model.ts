// State a rule for piles of every size. It is marked by what it means, so any true rule is right.
import * as v from 'valibot';
import { LONGEST_RULE } from '#engine/limits.ts';
import type { Question as Claim } from '#engine/prover/conjecture.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

export const LONGEST_AMOUNTS = 60;

export interface Question {
  /** With a letter for each pile: "nim a b". */
  readonly position: string;
  readonly letters: readonly string[];
  readonly about: Claim['about'];
  /** The words that the rule completes. */
  readonly label: string;
  /** The student chooses the amounts of this subtraction game. */
  readonly own: boolean;
  readonly hasNimSum: boolean;
  /** One true rule, which the build has proved. */
  readonly answer: string;
}

/** It holds no verdict, so a rule is proved afresh wherever it is marked. */
export interface Guess extends Response {
  readonly rule: string;
  readonly amounts: string;
  readonly checked: boolean;
}

export function claimOf({ position, about, own }: Question, { rule, amounts }: Guess): Claim {
  const set = amounts.match(/[\d.-]+/g);
  return {
    position: own ? position.replace(/:\S+/, () => `:${set ?? ''}`) : position,
    about,
    rule,
  };
}

export const activity: Activity<Question, Guess> = {
  blank: () => ({ version: VERSION, rule: '', amounts: '', checked: false }),
  schema: () =>
    responseSchema<Guess>({
      rule: v.pipe(v.string(), v.maxLength(LONGEST_RULE)),
      amounts: v.pipe(v.string(), v.maxLength(LONGEST_AMOUNTS)),
      checked: v.boolean(),
    }),
  grade(question, guess, { prove }) {
    const report = guess.checked ? prove?.(claimOf(question, guess)) : undefined;
    if (!report) return undefined;
    const { verdict, headline, text, first } = report;
    if (verdict === 'proved') return { verdict: 'right', text };
    if (verdict === 'refuted' || verdict === 'unread')
      return { verdict: 'wrong', mistake: first ?? verdict, text };
    return { verdict: 'unknown', text: `${headline}. ${text}` };
  },
  describe: ({ own }, { rule, amounts }) => (own && rule ? `Taking ${amounts}: ${rule}` : rule),
};
