// How a wrong answer is explained, and what is said of a mex wherever one is asked for.
import type { Move } from './game.ts';
import { indices } from './iterables.ts';
import { mex } from './binary.ts';
import { listed } from './words.ts';

/** A likely slip: a name that stays the same, and what to say to whoever made it. */
export interface Mistake {
  readonly mistake: string;
  readonly text: string;
  /** The opponent's reply that the text speaks of, for the board to show. */
  readonly reply?: Move | undefined;
}

/** A slip's name, whether its sentence is true of the case in hand, and the sentence. */
type Candidate = readonly [mistake: string, isTrue: boolean, text: string];

/** The last candidate must always be true. */
export function firstTrue(candidates: readonly Candidate[]): Mistake {
  const [mistake, , text] = candidates.find(([, isTrue]) => isTrue) as Candidate;
  return { mistake, text };
}

/** "the value 1", or "the values 0, 1 and 3": each once and in order. */
export function reachedInWords(reached: readonly number[], noun = 'value'): string {
  const different = [...new Set(reached)].sort((one, other) => one - other);
  return `the ${noun}${different.length > 1 ? 's' : ''} ${listed(different)}`;
}

export function mexReason(numbers: readonly number[]): string {
  const value = mex(numbers);
  return value > 0
    ? `The list has ${listed(indices(value))}, but not ${value}.`
    : 'The list has no 0.';
}

/** Why a number is not the mex. No sentence starts with a number, since it may follow a list. */
export function mexMistake(reached: readonly number[], given: number | bigint): Mistake {
  const advice = mex(reached) === 0 ? ' Start counting from 0.' : '';
  // prettier-ignore
  return firstTrue([
    ['empty-list', reached.length === 0,
      'There is nothing to leave out, so the very first number will do, and that is 0.'],
    ['in-the-list', reached.includes(Number(given)),
      `Your ${given} is in the list, and the mex is a number that is missing from it.`],
    ['largest-plus-one', Number(given) === Math.max(...reached) + 1,
      `Your ${given} is the largest plus one. The mex is the smallest number that is missing, so look for an earlier gap.`],
    ['later-gap', true, `Your ${given} is missing from the list, but so is a smaller number.${advice}`],
  ]);
}
