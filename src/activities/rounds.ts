// An exercise that holds a few questions of one kind, asked in turn.
import * as v from 'valibot';
import { maybeMatch, numberBetween } from '#figures/schemas.ts';
import type { Match } from '#gameplay/match.ts';

export interface RoundState {
  /** Missing for the first question. */
  readonly round?: number | undefined;
  readonly given: string | null;
  readonly match: Match | null;
}

export const UNANSWERED: RoundState = { given: null, match: null };

export function roundSchema<Round>(
  rounds: readonly Round[],
  isAnswer: (given: string, round: Round) => boolean,
): v.GenericSchema<RoundState> {
  return v.pipe(
    v.object({
      round: v.optional(numberBetween(0, rounds.length - 1)),
      given: v.nullable(v.string()),
      match: maybeMatch,
    }) as v.GenericSchema<RoundState>,
    v.check(({ round = 0, given }) => given === null || isAnswer(given, rounds[round] as Round)),
  );
}

export function nextRound({ round = 0 }: RoundState, rounds: readonly unknown[]): RoundState {
  return { ...UNANSWERED, round: (round + 1) % rounds.length };
}
