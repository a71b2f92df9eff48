// From the end of a pair of games to the end of the proof.
import { chainOwner } from '#games/hex/board.ts';
import type { Pair } from '#games/hex/stealing.ts';
import { howItEnded } from './narration.ts';
import { momentsOf } from './run.ts';

export const SUPPOSITION =
  'Suppose that Black has a winning strategy: a closed book that answers any position, and that the Thief can read too.';

export interface Beat {
  readonly text: string;
  readonly stress?: string;
  /** The button that leads on. */
  readonly action?: string;
  /** Other games to show. */
  readonly pair?: Pair;
  readonly isCrossedOut?: boolean;
}

const OPPONENT_WINS = { side: 3, black: ['a2', 'a3', 'b2', 'c2', 'c2'], spares: [], cursor: 0 };

export function conclusionOf(end: Pair): Beat[] {
  const endings: Beat[] =
    chainOwner(end.a) === 'first'
      ? [
          {
            text: 'The Thief wins the real game.',
            stress: 'Yet the Opponent followed the book at every move!',
            action: 'What if the Thief loses?',
          },
          {
            text: 'If the Opponent wins the real game instead, that same chain, mirrored, beats the book in the imagined game.',
            action: 'Next',
            pair: momentsOf(OPPONENT_WINS, 'black').at(-1) as Pair,
          },
        ]
      : [{ text: howItEnded(end) as string, action: 'Next' }];
  return [
    ...endings,
    {
      text: 'Whoever wins, the book loses a game. But we supposed that it always wins:',
      stress: 'a contradiction.',
      action: 'Cross it out',
    },
    {
      text: 'So Black has no winning strategy. Hex is finite and has no draws, so one player has one.',
      stress: 'It is White, on every square board.',
      isCrossedOut: true,
    },
  ];
}
