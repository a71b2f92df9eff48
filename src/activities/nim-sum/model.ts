// Add some numbers in binary without carrying.
import { largest, nimSum, powersIn, topPower, total } from '#engine/binary.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { newMatch } from '#gameplay/match.ts';
import { firstTrue, type Mistake } from '#engine/mistakes.ts';
import type { Piles } from '#games/common/piles.ts';
import { BUNDLE_CAPACITY } from '#games/nim/capacity.ts';
import { responseSchema, type Activity, type Tools } from '../activity.ts';
import {
  canStandIn,
  positionFields,
  unanswered,
  type PositionQuestion,
  type PositionResponse,
} from '../positions.ts';
import { isNumber } from '../typed.ts';

export interface Question extends Pick<PositionQuestion, 'aid' | 'drill' | 'coach'> {
  readonly position: string;
}

const pilesAt = (position: string, { read }: Tools): Position<Piles> =>
  unwrap(read(position)) as Position<Piles>;

export function working(numbers: Piles): string {
  const sum = nimSum(numbers);
  const binary = numbers.map((size) => size.toString(2)).join(' ⊕ ');
  return `In binary, ${binary} = ${sum.toString(2)}. So ${numbers.join(' ⊕ ')} = ${sum}.`;
}

function mistakeIn(numbers: Piles, given: bigint): Mistake {
  const sum = nimSum(numbers);
  const wrong = powersIn(given ^ sum).map((power) => `${power}s`);
  // prettier-ignore
  return firstTrue([
    ['carried', given === total(numbers),
      'That is the ordinary sum: you carried. In a nim-sum, two 1s in a column cancel.'],
    ['left-in-binary', String(given) === sum.toString(2),
      'Those are the right binary digits. Now turn them back into an ordinary number.'],
    ['any-one', given === numbers.reduce((any, size) => any | size, 0n),
      'You wrote 1 wherever a column has a 1. A column with an even number of 1s gives 0.'],
    ['too-large', topPower(given) > largest(numbers),
      `None of these numbers has a bundle as large as ${topPower(given)}, so the nim-sum cannot have one.`],
    ['miscounted', wrong.length <= 2, `Count the 1s again in the column of ${listed(wrong, 'and of')}.`],
    ['miscounted', true, 'Write each number in binary, line up the columns, and count the 1s in each.'],
  ]);
}

export const activity: Activity<Question, PositionResponse> = {
  blank: ({ position }) => unanswered(position),
  schema: (_question, { read }) =>
    responseSchema<PositionResponse>(positionFields, ({ position, given }) => {
      const start = read(position);
      const fits = start.ok && canStandIn(start.value, { coach: 'nim', limit: BUNDLE_CAPACITY });
      return fits && (given === null || isNumber(given));
    }),
  grade(_question, response, tools) {
    if (response.given === null) return undefined;
    const [numbers, given] = [pilesAt(response.position, tools).state, BigInt(response.given)];
    if (given === nimSum(numbers)) return { verdict: 'right', text: working(numbers) };
    const canBeTested = given > 0n && given <= BUNDLE_CAPACITY.size;
    const game = newMatch(`nim ${numbers.join(' ')} ${given}`, { seat: 'second' });
    return { verdict: 'wrong', ...mistakeIn(numbers, given), game: canBeTested ? game : undefined };
  },
  describe: (_question, { position, given }, tools) =>
    given ? `${pilesAt(position, tools).state.join(' ⊕ ')} = ${given}` : '',
  solution: (_question, { position }, tools) => working(pilesAt(position, tools).state),
  positions: (_question, { position }) => [position],
  cleared: (_question, { position }) => unanswered(position),
  asked: (_question, { position }) => position.match(/\d+/g)?.join(' ⊕ ') ?? '',
  generate(question, { position }, seed, tools) {
    const [model, current] = [pilesAt(question.position, tools), pilesAt(position, tools)];
    const fresh = tools.coach?.another(model, current.state, seeded(seed));
    return unanswered(formatPosition(fresh ?? current));
  },
};
