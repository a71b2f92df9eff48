// Build a proof from lines, some of them wrong, and then say which fact each line leans on.
import * as v from 'valibot';
import { listed } from '#engine/words.ts';
import { maybeMatch } from '#figures/schemas.ts';
import type { Match } from '#gameplay/match.ts';
import type { HexView } from '#games/hex/view.ts';
import { responseSchema, VERSION, type Activity, type Grade, type Response } from '../activity.ts';

export interface Line {
  readonly id: string;
  readonly html: string;
  /** The lines that must come somewhere before this one. */
  readonly needs: readonly string[];
  readonly uses?: string | undefined;
}

/** The position that refutes a false line. */
export interface Counterexample {
  readonly position: string;
  readonly aid?: string | undefined;
  /** For a claim about a painted board, which no game would draw. */
  readonly picture?: HexView | undefined;
  /** The student has the seat that loses. */
  readonly game?: Match | undefined;
}

export interface WrongLine extends Line {
  readonly fault: keyof typeof FAULTS;
  readonly why: string;
  readonly counterexample?: Counterexample | undefined;
}

export interface Question {
  /** The proof, in the author's order. */
  readonly lines: readonly Line[];
  readonly wrong: readonly WrongLine[];
  /** The ids of both, as they are offered. */
  readonly offered: readonly string[];
}

export interface Ordered extends Response {
  readonly order: readonly string[];
  /** The order has changed since it was last checked. */
  readonly isDraft?: true | undefined;
  /** The fact chosen for each line. */
  readonly matched?: Readonly<Record<string, string>> | undefined;
  readonly match?: Match | null | undefined;
}

export interface OrderGrade extends Grade {
  /** The id of the line at fault. */
  readonly line?: string;
}

export const FAULTS = {
  false: 'is false',
  useless: 'is true, but the proof has no use for it',
  circular: 'assumes what you are trying to prove',
};

/** The first line that comes before something it rests on. Any order without one is a proof. */
export function firstGap(order: readonly Line[]): { index: number; missing: string } | undefined {
  for (const [index, { needs }] of order.entries()) {
    const earlier = order.slice(0, index);
    const missing = needs.find((need) => !earlier.some(({ id }) => id === need));
    if (missing) return { index, missing };
  }
  return undefined;
}

export const linesOf = ({ lines, wrong }: Question, ids: readonly string[]): (Line | WrongLine)[] =>
  ids.flatMap((id) => [...lines, ...wrong].filter((line) => line.id === id));

export const factsOf = ({ lines }: Question): string[] =>
  [...new Set(lines.flatMap(({ uses }) => uses ?? []))].sort();

const unfinished = (text: string): Grade => ({ verdict: 'wrong', mistake: 'unfinished', text });

export function gradeOrder(question: Question, { order, isDraft }: Ordered): OrderGrade {
  if (isDraft || order.length === 0) return unfinished('It has not been checked.');
  const placed = linesOf(question, order);
  const stray = placed.find((line) => 'fault' in line);
  if (stray) {
    const { id, fault, why, counterexample } = stray;
    const text = `Line ${order.indexOf(id) + 1} ${FAULTS[fault]}. ${why}`;
    const said = { text, isHtml: true, game: counterexample?.game };
    return { verdict: 'wrong', mistake: `${fault}-${id}`, line: id, ...said };
  }
  const gap = firstGap(placed);
  if (gap) {
    const later = order.indexOf(gap.missing) + 1;
    const reason = later ? `line ${later}` : 'a line that you have not used';
    const text = `Line ${gap.index + 1} comes too early: it rests on ${reason}.`;
    return { verdict: 'wrong', mistake: 'out-of-order', line: order[gap.index] as string, text };
  }
  return order.length < question.lines.length
    ? unfinished('Every line so far is sound, but the proof is not finished.')
    : { verdict: 'right', text: 'Each line rests only on lines above it, so this is a proof.' };
}

const isUnmatched = ({ id, uses }: Line, { matched }: Ordered): boolean =>
  uses !== undefined && matched?.[id] !== uses;

export const activity: Activity<Question, Ordered> = {
  blank: () => ({ version: VERSION, order: [] }),
  schema: ({ offered }) =>
    responseSchema<Ordered>(
      {
        order: v.array(v.picklist(offered)),
        isDraft: v.optional(v.literal(true)),
        matched: v.optional(v.record(v.string(), v.string())),
        match: v.optional(maybeMatch),
      },
      ({ order }) => new Set(order).size === order.length,
    ),
  grade(question, response) {
    if (response.order.length === 0) return undefined;
    const ordering = gradeOrder(question, response);
    if (ordering.verdict === 'wrong' || factsOf(question).length === 0) return ordering;
    const placed = linesOf(question, response.order);
    if (placed.some(({ id, uses }) => uses && !response.matched?.[id]))
      return unfinished('Not every line has its fact.');
    const wrong = placed.flatMap((line, index) => (isUnmatched(line, response) ? index + 1 : []));
    if (wrong.length === 0) {
      const text = 'Take away any one of these facts, and its line no longer follows.';
      return { verdict: 'right', text };
    }
    const [noun, each] = wrong.length > 1 ? ['lines', 'each'] : ['line', 'it'];
    const text = `Look again at ${noun} ${listed(wrong)}. Which fact does ${each} need?`;
    return { verdict: 'wrong', mistake: 'wrong-fact', text };
  },
  // Wrong lines are left out of the count, so that adding one to a lesson changes no stored words.
  describe(question, response) {
    const { lines } = question;
    const placed = linesOf(question, response.order);
    if (placed.length === 0) return '';
    if (response.isDraft) return `${placed.length} placed, not yet checked`;
    const strays = placed.filter((line) => 'fault' in line).length;
    const unmatched = lines.filter((line) => isUnmatched(line, response)).length;
    return [
      `${placed.length - strays} of ${lines.length} lines placed`,
      strays > 0 && `with ${strays} more that should not be there`,
      firstGap(placed) && 'out of order',
      unmatched > 0 && `${unmatched} not matched to the right fact`,
    ]
      .filter(Boolean)
      .join(', ');
  },
};
