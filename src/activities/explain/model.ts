// The student's own words. No machine marks them: the student does, against a checklist.
import * as v from 'valibot';
import { wholeNumber } from '#gameplay/match.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

export const MOST_CHARACTERS = 5000;

export interface Question {
  readonly checks: readonly string[];
}

export interface Written extends Response {
  readonly text: string;
  readonly ticked: readonly number[];
}

export const activity: Activity<Question, Written> = {
  blank: () => ({ version: VERSION, text: '', ticked: [] }),
  schema: () =>
    responseSchema<Written>({
      text: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
      ticked: v.array(wholeNumber),
    }),
  grade: (_question, { text }) =>
    text.trim() ? { verdict: 'unknown', text: 'Compare it with the model answer.' } : undefined,
  describe: (_question, { text }) => text,
};
