import { indices } from '#engine/iterables.ts';
import { between, type Random } from '#engine/random.ts';
import type { Level } from '#formats/worksheet/order.ts';
import { different, firstFound, type Draw } from './draw.ts';

const NUMBERS = { easy: [3, 40], medium: [41, 127], hard: [128, 1023] } as const;
const ADDENDS = { easy: [2, 15], medium: [3, 15], hard: [4, 63] } as const;
const PILES = { easy: [3, 9], medium: [4, 15], hard: [4, 31] } as const;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum ^ one, 0);

export const binary: Draw = ({ level, turn, random }) => {
  const [least, most] = NUMBERS[level];
  return {
    kind: turn % 2 === 0 ? 'to-binary' : 'from-binary',
    number: between(least, most, random),
  };
};

export const nimSum: Draw = ({ level, turn, random }) => {
  const [many, most] = ADDENDS[level];
  const kind = turn % 3 === 2 ? 'missing-pile' : 'nim-sum';
  return firstFound(() => {
    const numbers = different(many, 1, most, random);
    // With no column to cancel, ordinary addition would give the right answer too.
    const cancels = sumOf(numbers) < numbers.reduce((total, one) => total + one);
    return cancels && (kind === 'nim-sum' || sumOf(numbers) > 0) && { kind, numbers };
  });
};

/** Left to chance, almost every position would be winning. */
function piles(level: Level, shareOfZeros: number, random: Random): string {
  const [many, most] = PILES[level];
  const wantsZero = random() < shareOfZeros;
  return firstFound(() => {
    const sizes = different(many, 1, most, random);
    return (sumOf(sizes) === 0) === wantsZero && sizes.join(' ');
  });
}

export const whoWins: Draw = ({ level, random }) => ({
  kind: 'who-wins',
  position: `nim ${piles(level, 0.5, random)}`,
});

export const winningMoves: Draw = ({ level, random }) => ({
  kind: 'winning-moves',
  position: `nim ${piles(level, level === 'easy' ? 0 : 0.15, random)}`,
});

/** Every other one is near the end, where the rule for normal play goes wrong. */
export const misere: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 1)
    return { kind: 'misere', position: `nim misere ${piles(level, 0.3, random)}` };
  const singles = indices(between(1, 5, random)).map(() => 1);
  const bigPiles = level === 'hard' ? between(1, 2, random) : Number(random() < 0.75);
  const sizes = [...singles, ...(bigPiles > 0 ? different(bigPiles, 2, 9, random) : [1])];
  return { kind: 'misere', position: `nim misere ${sizes.join(' ')}` };
};
