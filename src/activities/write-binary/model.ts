// Write a number in binary.
import * as v from 'valibot';
import { powersIn, topPower } from '#engine/binary.ts';
import { between, seeded } from '#engine/random.ts';
import { numberBetween } from '#figures/schemas.ts';
import { firstTrue, type Mistake } from '#engine/mistakes.ts';
import { asBundles } from '#games/nim/wording.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

export const LARGEST = 1023;

export interface Question {
  readonly number: number;
  readonly drill: boolean;
}

export interface Digits extends Response {
  readonly number: number;
  readonly given: string | null;
}

export const working = (number: bigint): string =>
  `${number} = ${asBundles(number)}, which is ${number.toString(2)} in binary.`;

function mistakeIn(number: bigint, digits: string): Mistake {
  const right = number.toString(2);
  const value = BigInt(`0b${digits}`);
  const reading = powersIn(value).length > 1 ? `${asBundles(value)} = ${value}` : value;
  // prettier-ignore
  return firstTrue([
    ['backwards', digits === [...right].reverse().join(''),
      `That is backwards, and reads as ${reading}. The largest bundle goes on the left.`],
    ['no-placeholder', digits.length < right.length && powersIn(value).length === powersIn(number).length,
      `That reads as ${reading}. Each size that you do not use still needs a 0 to hold its place.`],
    ['remainder', topPower(value) === topPower(number),
      `That reads as ${reading}, not ${number}. Your largest bundle is right. Check what is left after it.`],
    ['largest-bundle', true, `That reads as ${reading}, not ${number}. Start with the largest bundle that fits.`],
  ]);
}

export const activity: Activity<Question, Digits> = {
  blank: ({ number }) => ({ version: VERSION, number, given: null }),
  schema: () =>
    responseSchema<Digits>({
      number: numberBetween(1, LARGEST),
      given: v.nullable(v.pipe(v.string(), v.regex(/^[01]{1,20}$/))),
    }),
  grade(_question, { number, given }) {
    if (given === null) return undefined;
    return parseInt(given, 2) === number
      ? { verdict: 'right', text: working(BigInt(number)) }
      : { verdict: 'wrong', ...mistakeIn(BigInt(number), given) };
  },
  describe: (_question, { number, given }) => (given ? `${number} is ${given} in binary` : ''),
  solution: (_question, { number }) => working(BigInt(number)),
  cleared: (_question, response) => ({ ...response, given: null }),
  asked: (_question, { number }) => `${number} in binary?`,
  generate(question, current, seed) {
    // As many columns as the author's number, and never fewer than three.
    const most = Math.max(7, 2 ** question.number.toString(2).length - 1);
    const random = seeded(seed);
    for (;;) {
      const number = between(3, most, random);
      if (number !== current.number) return { version: VERSION, number, given: null };
    }
  },
};
