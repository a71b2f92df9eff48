// Things to put in one of two groups. Each is marked as soon as it is placed.
import * as v from 'valibot';
import { responseSchema, VERSION, type Activity, type Grade, type Response } from '../activity.ts';

export interface Question {
  readonly items: readonly { html: string; words: string; why: string; belongs: boolean }[];
  /** The names of the two groups. */
  readonly yes: string;
  readonly no: string;
}

export interface Sorted extends Response {
  readonly placed: readonly (boolean | null)[];
}

export function gradeItem(
  { items }: Question,
  { placed }: Sorted,
  index: number,
): (Grade & { verdict: 'right' | 'wrong' }) | undefined {
  const item = items[index];
  if (!item || placed[index] === null) return undefined;
  return placed[index] === item.belongs
    ? { verdict: 'right', text: item.why, isHtml: true }
    : { verdict: 'wrong', mistake: `item-${index + 1}`, text: item.why, isHtml: true };
}

export const activity: Activity<Question, Sorted> = {
  blank: ({ items }) => ({ version: VERSION, placed: items.map(() => null) }),
  schema: ({ items }) =>
    responseSchema<Sorted>({
      placed: v.pipe(v.array(v.nullable(v.boolean())), v.length(items.length)),
    }),
  grade(question, response) {
    const grades = question.items.map((_, index) => gradeItem(question, response, index));
    if (!grades.some(Boolean)) return undefined;
    const wrong = grades.find((grade) => grade?.verdict === 'wrong');
    if (wrong) return wrong;
    return grades.every(Boolean)
      ? { verdict: 'right', text: 'Each is in its group.' }
      : { verdict: 'wrong', mistake: 'unfinished', text: 'Not all are placed.' };
  },
  describe: ({ items, yes, no }, { placed }) =>
    items
      .flatMap(({ words }, index) =>
        placed[index] === null ? [] : `${words}: ${placed[index] ? yes : no}`,
      )
      .join('\n'),
};
