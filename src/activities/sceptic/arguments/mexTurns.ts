// What the arguments about Grundy values share. Their game is known only by its moves' values.
import { mex } from '#engine/binary.ts';
import { indices } from '#engine/iterables.ts';
import { mexMistake } from '#engine/mistakes.ts';
import { shuffled, type Random } from '#engine/random.ts';
import { wantsNumber, type Turn, type Turns } from '../argument.ts';
import { fan, type Face, type Spots } from '../boards/spots.ts';

/** The values that a position of this value can reach: every smaller one, and some larger. */
export function drawOptions(value: number, random: Random, never = value): number[] {
  const larger = indices(6)
    .map((step) => value + 1 + step)
    .filter((other) => other !== never);
  return shuffled(
    [...indices(value), ...shuffled(larger, random).slice(0, Math.max(1, 6 - value))],
    random,
  );
}

export const optionId = (value: number): string => `option-${value}`;

const optionFaces = (options: readonly number[]): Face[] =>
  options.map((value) => ({
    id: optionId(value),
    text: `${value}`,
    label: 'the value after a move in the game',
  }));

export const gameFace = (value: number | '?'): Face => ({
  id: 'game',
  text: 'The game',
  note: `value ${value}`,
});

export const gameScene = (value: number | '?', options: readonly number[]): Spots => ({
  spots: fan(0, gameFace(value), optionFaces(options)),
});

export const wantsMex = (options: readonly number[]): Pick<Turn<never>, 'number' | 'refute'> =>
  wantsNumber(mex(options), { label: 'The value', most: 20 }, (given) =>
    mexMistake(options, given),
  );

/** The sceptic claims a move that keeps the value. Returns what that move would do to it. */
export function* noMoveKeeps(value: number, random: Random): Turns<Spots> {
  const options = shuffled([...drawOptions(value, random), value], random);
  const faces = optionFaces(options).map((face) => ({
    ...face,
    isLit: face.id === optionId(value),
  }));
  yield {
    sceptic: `I choose a game of value ${value}. I say that the marked move keeps its value at ${value}.`,
    ask: 'If that move existed, what would the game’s value really be?',
    scene: { spots: fan(0, gameFace('?'), faces) },
    ...wantsMex(options),
  };
  return {
    text: `With a move to ${value}, the value would be ${mex(options)}, not ${value}. So there is no such move.`,
    scene: { spots: fan(0, gameFace(mex(options)), faces) },
  };
}
