// Mark moves on a board without playing them: every one that wins, or the cells that are asked for.
import * as v from 'valibot';
import { play, type Move } from '#engine/game.ts';
import type { Mistake } from '#engine/mistakes.ts';
import { unwrap } from '#engine/result.ts';
import { maybeMatch } from '#figures/schemas.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

/** The sentences are HTML. */
export interface Question {
  readonly position: string;
  readonly right: readonly Move[];
  /** The right moves are the winning ones, so there may be none, and a wrong one can be played out. */
  readonly isAboutWinning: boolean;
  /** Any one right cell will do, and it is marked at once. */
  readonly isSingle: boolean;
  readonly why: string;
  /** What is said of each wrong move, and when a right one is left out. */
  readonly remarks: Readonly<Record<Move, Mistake>>;
  readonly missed: string;
  readonly marked?: string | undefined;
}

export interface Marked extends Response {
  readonly chosen: readonly Move[];
  readonly checked: boolean;
  readonly match: Match | null;
}

export const activity: Activity<Question, Marked> = {
  blank: () => ({ version: VERSION, chosen: [], checked: false, match: null }),
  schema: ({ position, isSingle }, { read }) =>
    responseSchema<Marked>(
      { chosen: v.array(v.string()), checked: v.boolean(), match: maybeMatch },
      ({ chosen, checked }) =>
        new Set(chosen).size === chosen.length &&
        (!isSingle || chosen.length === Number(checked)) &&
        chosen.every((move) => play(unwrap(read(position)), move).ok),
    ),
  grade({ position, right, isAboutWinning, isSingle, why, remarks, missed }, { chosen, checked }) {
    if (!checked) return undefined;
    const stray = chosen.find((move) => !right.includes(move));
    if (stray) {
      const game = isAboutWinning ? newMatch(position, { moves: [stray] }) : undefined;
      const { mistake = 'wrong-move', text = 'That is not one of them.' } = remarks[stray] ?? {};
      return { verdict: 'wrong', mistake, text, isHtml: true, game };
    }
    if (isSingle || chosen.length === right.length)
      return { verdict: 'right', text: why, isHtml: true };
    const found = chosen.length > 0 ? 'What you have marked is right, but there is more.' : '';
    const text = `${found || 'There is at least one.'} ${missed}`.trim();
    return { verdict: 'wrong', mistake: 'missed-one', text, isHtml: true };
  },
  describe({ position, isAboutWinning }, { chosen, checked }, { read }) {
    const { game, state } = unwrap(read(position));
    const words = chosen.map((move) => (isAboutWinning ? game.describe(state, move) : move));
    return checked ? `${position}: ${words.join('; ') || 'none'}` : '';
  },
  positions: ({ position }) => [position],
};
