// A question about a value is solved at build time, with a word for each likely wrong answer.
import { mex, nimSum } from '#engine/binary.ts';
import { formatPosition, partsOf, type Part } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { mapped, type Result } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { mexMistake, reachedInWords, sizesIn, sumMistake } from './valueMistakes.ts';
import { rungsOf, valuesFrom } from '#figures/values/rungs.ts';
import type { Piles } from '#games/common/piles.ts';
import { isNim } from '#games/nim/capacity.ts';

export interface ValueAnswer {
  /** A position in the notation, or else the numbers whose mex is wanted. */
  readonly about: string | readonly number[];
  readonly value: number;
  readonly solution: string;
  /** For the answers 0, 1, 2 and so on. The last serves for all larger ones. */
  readonly mistakes: readonly string[];
}

const ANSWERS = 32;

export function mexAnswer(numbers: readonly number[]): ValueAnswer {
  const value = mex(numbers);
  const present =
    value > 0 ? `The list has ${listed(indices(value))}, but not ${value}.` : 'The list has no 0.';
  return {
    about: numbers,
    value,
    solution: `${present} So the mex is ${value}.`,
    mistakes: [
      ...indices(ANSWERS).map((given) => mexMistake(numbers, given)),
      'A smaller number is missing.',
    ],
  };
}

/** Piles that are games of their own count one by one. */
function piecesOf(whole: Part): Part[] {
  return partsOf(whole).flatMap((part): Part[] =>
    (part.game.table && Array.isArray(part.state)) || isNim(part)
      ? (part.state as Piles).map((size) => ({ game: part.game, state: [size] }))
      : [part],
  );
}

export function valueAnswer(part: Part): Result<ValueAnswer> {
  return mapped(valuesFrom(part), (valuesOf) => {
    const about = formatPosition(part);
    const value = Number(nimSum(valuesOf(part)));
    const values = piecesOf(part).flatMap(valuesOf);
    if (values.length > 1) {
      const mistakes = indices(ANSWERS).map((given) =>
        sumMistake(values, sizesIn(part), BigInt(given)),
      );
      const solution = `The values are ${listed(values)}, and ${values.join(' ⊕ ')} = ${value}.`;
      return { about, value, solution, mistakes };
    }
    const reached = rungsOf(part, valuesOf).flatMap((moves, rung) =>
      moves.length > 0 ? rung : [],
    );
    const list =
      reached.length > 0
        ? `Its moves leave the values ${reachedInWords(reached)}.`
        : 'It has no move.';
    const mistakes = mexAnswer(reached).mistakes.map((mistake) => `${list} ${mistake}`);
    return { about, value, solution: `${list} The mex is ${value}.`, mistakes };
  });
}
