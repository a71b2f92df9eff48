// Pick an option, or the line at which an argument fails.
import * as v from 'valibot';
import { maybeMatch, numberBetween } from '#figures/schemas.ts';
import type { Match } from '#gameplay/match.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

export interface Question {
  readonly options: readonly {
    readonly html: string;
    readonly words: string;
    readonly why: string;
    readonly right: boolean;
    readonly game?: Match | undefined;
  }[];
  /** The options are the lines of a flawed argument, and the right one is the flaw. */
  readonly isArgument: boolean;
}

export interface Picked extends Response {
  readonly picked: number | null;
  readonly match: Match | null;
}

export const activity: Activity<Question, Picked> = {
  blank: () => ({ version: VERSION, picked: null, match: null }),
  schema: ({ options }) =>
    responseSchema<Picked>({
      picked: v.nullable(numberBetween(0, options.length - 1)),
      match: maybeMatch,
    }),
  grade({ options }, { picked }) {
    const option = options[picked ?? -1];
    if (!option) return undefined;
    const said = { text: option.why, isHtml: true, game: option.game };
    return option.right
      ? { verdict: 'right', ...said }
      : { verdict: 'wrong', mistake: `option-${Number(picked) + 1}`, ...said };
  },
  describe: ({ options }, { picked }) =>
    picked === null ? '' : options[picked]?.words || `Option ${picked + 1}`,
};
