import { pilesOf, type Position } from '#engine/game.ts';
import { slip, type GameSlips, type Slip } from '../common/slip.ts';
import { amountsOf } from './rules.ts';

export function inOnePile(position: Position, wins: boolean, amounts: readonly number[]): Slip {
  const { isMisere } = position.game;
  const [size, second] = pilesOf(position) ?? [];
  const all = amounts.map(BigInt);
  const most = all.at(-1);
  if (!size || second !== undefined || !most) return undefined;
  const over = size % (most + 1n);
  const workUp = {
    mistake: 'no-table',
    text: 'Mark the sizes as winning or losing, from 0 upwards.',
  };
  if (most !== BigInt(all.length)) {
    return (
      slip(
        'any-amount',
        !isMisere && (over === 0n) === wins,
        `That would be right if you could take any number from 1 to ${most}, but you cannot.`,
      ) ?? workUp
    );
  }
  // Small piles are met before the rule of remainders, and must not give it away.
  if (size <= 2n * most) return workUp;
  const advice = `A move and its reply can take ${most + 1n} together, and ${size} divided by ${most + 1n} leaves ${over}.`;
  return (
    slip(
      'multiple-of-the-limit',
      wins && !isMisere && size % most === 0n,
      `Did you look for a multiple of the limit, ${most}? ${advice}`,
    ) ?? { mistake: 'remainder', text: advice }
  );
}

export const slips: GameSlips = {
  misjudged: (position, wins) => inOnePile(position, wins, amountsOf(position)),
};
