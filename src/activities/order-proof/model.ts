// Put the lines of a proof in order, and then say which fact each line leans on.
import * as v from 'valibot';
import { seeded, shuffled } from '#engine/random.ts';
import { listed } from '#engine/words.ts';
import { responseSchema, VERSION, type Activity, type Grade, type Response } from '../activity.ts';

export interface Line {
  readonly id: string;
  readonly html: string;
  /** The lines that must come somewhere before this one. */
  readonly needs: readonly string[];
  readonly uses?: string | undefined;
}

export interface Question {
  /** In the author's order. */
  readonly lines: readonly Line[];
}

export interface Ordered extends Response {
  readonly order: readonly string[];
  /** The fact chosen for each line. */
  readonly matched?: Readonly<Record<string, string>> | undefined;
}

/** The first line that comes before something it rests on. Any order without one is a proof. */
export function firstGap(order: readonly Line[]): { index: number; missing: string } | undefined {
  for (const [index, { needs }] of order.entries()) {
    const earlier = order.slice(0, index);
    const missing = needs.find((need) => !earlier.some(({ id }) => id === need));
    if (missing) return { index, missing };
  }
  return undefined;
}

/** The lines in a wrong order, always the same one. Some line must need another. */
export function jumble(lines: readonly Line[]): Line[] {
  const random = seeded(lines.length);
  for (;;) {
    const order = shuffled(lines, random);
    if (firstGap(order)) return order;
  }
}

export const placedLines = ({ lines }: Question, { order }: Ordered): Line[] =>
  order.flatMap((id) => lines.filter((line) => line.id === id));

export const factsOf = ({ lines }: Question): string[] =>
  [...new Set(lines.flatMap(({ uses }) => uses ?? []))].sort();

const UNFINISHED: Grade = { verdict: 'wrong', mistake: 'unfinished', text: 'It is not finished.' };

export function gradeOrder(question: Question, response: Ordered): Grade {
  if (response.order.length < question.lines.length) return UNFINISHED;
  const gap = firstGap(placedLines(question, response));
  if (!gap)
    return {
      verdict: 'right',
      text: 'Each line rests only on lines above it, so this is a proof.',
    };
  const text = `Line ${gap.index + 1} rests on line ${response.order.indexOf(gap.missing) + 1}, which you have put after it.`;
  return { verdict: 'wrong', mistake: 'out-of-order', text };
}

const isUnmatched = ({ id, uses }: Line, { matched }: Ordered): boolean =>
  uses !== undefined && matched?.[id] !== uses;

export const activity: Activity<Question, Ordered> = {
  blank: () => ({ version: VERSION, order: [] }),
  schema: ({ lines }) =>
    responseSchema<Ordered>(
      {
        order: v.array(v.picklist(lines.map(({ id }) => id))),
        matched: v.optional(v.record(v.string(), v.string())),
      },
      ({ order }) => new Set(order).size === order.length,
    ),
  grade(question, response) {
    if (response.order.length === 0) return undefined;
    const ordering = gradeOrder(question, response);
    if (ordering.verdict === 'wrong' || factsOf(question).length === 0) return ordering;
    const placed = placedLines(question, response);
    if (placed.some(({ id, uses }) => uses && !response.matched?.[id])) return UNFINISHED;
    const wrong = placed.flatMap((line, index) => (isUnmatched(line, response) ? index + 1 : []));
    if (wrong.length === 0) {
      const text = 'Take away any one of these facts, and its line no longer follows.';
      return { verdict: 'right', text };
    }
    const [noun, each] = wrong.length > 1 ? ['lines', 'each'] : ['line', 'it'];
    const text = `Look again at ${noun} ${listed(wrong)}. Which fact does ${each} need?`;
    return { verdict: 'wrong', mistake: 'wrong-fact', text };
  },
  describe(question, response) {
    const { lines } = question;
    const placed = placedLines(question, response);
    const unmatched = lines.filter((line) => isUnmatched(line, response)).length;
    const order = firstGap(placed) ? ', out of order' : '';
    const facts = unmatched > 0 ? `, ${unmatched} not matched to the right fact` : '';
    return placed.length > 0
      ? `${placed.length} of ${lines.length} lines placed${order}${facts}`
      : '';
  },
};
