import type { Position } from '#engine/game.ts';
import { slip, type GameSlips, type Slip } from '../common/slip.ts';

function inCounting({ game, state }: Position, wins: boolean): Slip {
  if (state === 0n) return undefined;
  const [target = 21n, step = 3n] = game.name.match(/\d+/g)?.map(BigInt) ?? [];
  const said = state as bigint;
  const advice = `Count back from ${target - 1n} in steps of ${step + 1n}, and see whether you meet ${said}.`;
  return (
    slip(
      'normal-play',
      wins && (target - said) % (step + 1n) === 0n,
      `That would be right if saying ${target} won. ${advice}`,
    ) ??
    slip(
      'steps-of-the-limit',
      wins && (target - 1n - said) % step === 0n,
      `Did you count back in steps of ${step}? A move and its reply can add up to ${step + 1n}. ${advice}`,
    ) ?? { mistake: 'miscounted', text: advice }
  );
}

export const slips: GameSlips = { misjudged: inCounting };
