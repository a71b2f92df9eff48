import { pilesOf, type Position } from '#engine/game.ts';
import { slip, type GameSlips, type Slip } from '../common/slip.ts';
import { losingPair } from './pairs.ts';

function inWythoff(position: Position, wins: boolean): Slip {
  if (position.game.isMisere) return undefined;
  const [one, other] = pilesOf(position) ?? [];
  if (one === undefined || other === undefined) return undefined;
  const gap = one > other ? one - other : other - one;
  if (!wins)
    return {
      mistake: 'unequal-piles',
      text: 'In Nim you could even the piles, but here one move would then take both.',
    };
  return (
    slip('equal-piles', gap === 0n, 'Equal piles lose in Nim, but here one move takes both.') ??
    slip('one-pile', one * other === 0n, 'A single pile can be taken whole.') ?? {
      mistake: 'wrong-pair',
      text: `The only losing pair with a gap of ${gap} is ${losingPair(gap).join('-')}.`,
    }
  );
}

export const slips: GameSlips = { misjudged: inWythoff };
