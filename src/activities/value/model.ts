// Give a position's Grundy value, or the mex of a list.
import * as v from 'valibot';
import { mex } from '#engine/binary.ts';
import {
  firstTrue,
  mexMistake,
  mexReason,
  reachedInWords,
  type Mistake,
} from '#engine/mistakes.ts';
import { listed } from '#engine/words.ts';
import { maybeMatch, numberBetween } from '#figures/schemas.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';
import { isNumber } from '../typed.ts';

export interface Round {
  /** Missing where only a mex is asked for. */
  readonly position?: string;
  /** The list, or the values that one move can leave. For a sum, the values of its pieces. */
  readonly numbers: readonly number[];
  /** Given for a sum: the sizes of its piles, where all its games have piles. */
  readonly sizes?: readonly number[];
}

export interface Question {
  readonly rounds: readonly Round[];
}

export interface Valued extends Response {
  readonly round: number;
  readonly given: string | null;
  readonly match: Match | null;
}

const LARGEST_TESTED = 16;

const nimSum = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum ^ one, 0);
const valueOf = ({ numbers, sizes }: Round): number => (sizes ? nimSum : mex)(numbers);

export const roundOf = ({ rounds }: Question, { round }: Valued): Round => rounds[round] as Round;

const nameOf = ({ position, numbers }: Round): string =>
  position ? `value of ${position}` : `mex of ${numbers.join(', ')}`;

const movesOf = ({ numbers }: Round): string =>
  numbers.length > 0 ? `Its moves leave ${reachedInWords(numbers)}.` : 'It has no move.';

function working(round: Round): string {
  const { position, numbers, sizes } = round;
  const value = valueOf(round);
  if (sizes) return `The values are ${listed(numbers)}, and ${numbers.join(' ⊕ ')} = ${value}.`;
  return position
    ? `${movesOf(round)} The mex is ${value}.`
    : `${mexReason(numbers)} So the mex is ${value}.`;
}

function mistakeIn(round: Round, given: bigint): Mistake {
  const { position, numbers, sizes } = round;
  if (!sizes) {
    const { mistake, text } = mexMistake(numbers, given);
    return { mistake, text: position ? `${movesOf(round)} ${text}` : text };
  }
  // prettier-ignore
  return firstTrue([
    ['carried', Number(given) === numbers.reduce((sum, one) => sum + one),
      'You added the values in the ordinary way. They add without carrying.'],
    ['sizes', sizes.length > 0 && Number(given) === nimSum(sizes),
      'That is the nim-sum of the sizes. Find each value first, and take the nim-sum of those.'],
    ['mex-of-a-sum', Number(given) === mex(numbers),
      'That is the mex of the values. Mex is for the moves of one game; games side by side add by nim-sum.'],
    ['miscounted', true, `The values are ${listed(numbers)}. Check them, then add them without carrying.`],
  ]);
}

const unanswered = (round: number): Valued => ({
  version: VERSION,
  round,
  given: null,
  match: null,
});

export const activity: Activity<Question, Valued> = {
  blank: () => unanswered(0),
  schema: ({ rounds }) =>
    responseSchema<Valued>({
      round: numberBetween(0, rounds.length - 1),
      given: v.nullable(v.pipe(v.string(), v.check(isNumber))),
      match: maybeMatch,
    }),
  fromVersion1: ({ round = 0 }) => ({ round }),
  grade(question, response) {
    if (response.given === null) return undefined;
    const [round, given] = [roundOf(question, response), BigInt(response.given)];
    if (Number(given) === valueOf(round)) return { verdict: 'right', text: working(round) };
    const canBeTested = round.position && given <= LARGEST_TESTED;
    const game = newMatch(`${round.position} + nim ${given}`, { seat: 'second' });
    return { verdict: 'wrong', ...mistakeIn(round, given), game: canBeTested ? game : undefined };
  },
  describe: (question, response) =>
    response.given ? `The ${nameOf(roundOf(question, response))} is ${response.given}` : '',
  solution: (question, response) => working(roundOf(question, response)),
  positions: (question, response) => [roundOf(question, response).position ?? []].flat(),
  cleared: (_question, { round }) => unanswered(round),
  asked: (question, response) => `the ${nameOf(roundOf(question, response))}`,
  generate: ({ rounds }, { round }) => unanswered((round + 1) % rounds.length),
};
