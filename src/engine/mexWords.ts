// What is said about a mex. No sentence starts with a number, since it may follow a list of them.
import { indices } from './iterables.ts';
import { mex } from './binary.ts';
import { listed } from './words.ts';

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

/** Why a number is not the mex of these. */
export function mexMistake(
  reached: readonly number[],
  given: number | bigint,
): { mistake: string; text: string } {
  if (reached.length === 0) {
    const text = 'There is nothing to leave out, so the very first number will do, and that is 0.';
    return { mistake: 'empty-list', text };
  }
  if (reached.includes(Number(given))) {
    const text = `Your ${given} is in the list, and the mex is a number that is missing from it.`;
    return { mistake: 'in-the-list', text };
  }
  if (Number(given) === Math.max(...reached) + 1) {
    const text = `Your ${given} is the largest plus one. The mex is the smallest number that is missing, so look for an earlier gap.`;
    return { mistake: 'largest-plus-one', text };
  }
  const advice = mex(reached) === 0 ? ' Start counting from 0.' : '';
  const text = `Your ${given} is missing from the list, but so is a smaller number.${advice}`;
  return { mistake: 'later-gap', text };
}
