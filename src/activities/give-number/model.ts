// Type a number, or several.
import * as v from 'valibot';
import type { Result } from '#engine/result.ts';
import { maybeMatch } from '#figures/schemas.ts';
import type { Match } from '#gameplay/match.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';
import { isNumber, readNumber, readNumbers } from '../typed.ts';

interface Slip {
  /** Empty for the slip that stands for every other wrong answer. */
  readonly numbers: readonly string[];
  readonly why: string;
  readonly game?: Match | undefined;
}

export interface Question {
  readonly label: string;
  readonly numbers: readonly string[];
  /** The student gives any one of the numbers, all of them, or all in order. */
  readonly wanted: 'one' | 'set' | 'list';
  readonly why: string;
  readonly slips: readonly Slip[];
  /** A position to look at. */
  readonly show?: string | undefined;
}

export interface Given extends Response {
  /** "6", or "6, 10". */
  readonly given: string | null;
  readonly match: Match | null;
}

export function readAnswer({ wanted, label }: Question, typed: string): Result<string> {
  if (wanted !== 'one') return readNumbers(typed);
  // "Pile 4" under the label "Pile", "12 moves" under "Moves", and "4,000".
  const nouns: string[] =
    label
      .toLowerCase()
      .replace(/s\b/g, '')
      .match(/[a-z]{3,}/g) ?? [];
  const bare = typed
    .replace(/[a-z]+/gi, (word) =>
      nouns.includes(word.toLowerCase().replace(/s$/, '')) ? '' : word,
    )
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const read = readNumber(typed, 'answer');
  return read.ok || !readNumber(bare, 'answer').ok ? read : readNumber(bare, 'answer');
}

export function fits(
  wanted: Question['wanted'],
  numbers: readonly string[],
  given: readonly string[],
): boolean {
  if (wanted === 'list') return String(given) === String(numbers);
  const areAmong = given.every((number) => numbers.includes(number));
  return areAmong && (wanted === 'one' || numbers.every((number) => given.includes(number)));
}

/** For a wrong answer that the author did not foresee. */
function shortfall({ wanted, numbers }: Question, given: readonly string[]): string {
  if (wanted === 'one') return `It is not ${given[0]}.`;
  const stray = given.find((number) => !numbers.includes(number));
  if (stray) return `Your ${stray} does not belong.`;
  return numbers.some((number) => !given.includes(number))
    ? 'Those belong, but something is missing.'
    : 'Those are the numbers. Check their order, and how often each comes.';
}

export const activity: Activity<Question, Given> = {
  blank: () => ({ version: VERSION, given: null, match: null }),
  schema: ({ wanted }) =>
    responseSchema<Given>(
      { given: v.nullable(v.string()), match: maybeMatch },
      ({ given }) =>
        given === null || (wanted === 'one' ? [given] : given.split(', ')).every(isNumber),
    ),
  grade(question, response) {
    const { wanted, numbers, why, slips } = question;
    const given = response.given?.split(', ');
    if (!given) return undefined;
    if (fits(wanted, numbers, given)) return { verdict: 'right', text: why, isHtml: true };
    const slip = slips.find((one) => fits(wanted, one.numbers, given));
    const otherwise = slips.find((one) => one.numbers.length === 0);
    return {
      verdict: 'wrong',
      mistake: slip ? `slip-${slip.numbers.join('-')}` : 'wrong-number',
      text: slip?.why ?? `${shortfall(question, given)} ${otherwise?.why ?? ''}`.trim(),
      isHtml: true,
      game: (slip ?? otherwise)?.game,
    };
  },
  describe: (_question, { given }) => given ?? '',
  positions: ({ show }) => (show ? [show] : []),
};
