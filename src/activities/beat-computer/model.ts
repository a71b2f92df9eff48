// Choose a seat, and win against perfect play.
import { formatPosition } from '#engine/game.ts';
import { winner, type Seat } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import { count } from '#engine/words.ts';
import { MatchSchema, newMatch, playthroughOf, type Match } from '#gameplay/match.ts';
import type { Look } from '#games/common/board.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';
import { canStandIn, type Coaching } from '../positions.ts';

export interface Question extends Coaching {
  readonly position: string;
  /** The seat that wins the author's position. */
  readonly goodSeat: Seat;
  readonly solution: string;
  /** Whether the student may set another position. */
  readonly own: boolean;
  readonly look: Look;
}

export interface Played extends Response {
  readonly match: Match;
}

export const activity: Activity<Question, Played> = {
  blank: ({ position }) => ({ version: VERSION, match: newMatch(position) }),
  schema: (question, { read }) =>
    responseSchema<Played>({ match: MatchSchema }, ({ match }) => {
      const played = playthroughOf(match, read);
      if (!played.ok || match.opponent !== 'perfect') return false;
      return match.position === question.position || canStandIn(played.value.start, question);
    }),
  grade(question, { match }, { read }) {
    if (match.cursor === 0) return undefined;
    const played = unwrap(playthroughOf(match, read));
    const { game, state } = played.start;
    const won = winner(played);
    if (won !== match.seat) {
      return won
        ? { verdict: 'wrong', mistake: 'lost', text: 'The computer won.' }
        : { verdict: 'wrong', mistake: 'unfinished', text: 'The game is not over.' };
    }
    if (match.seat === 'second' && match.cursor === 1) {
      const text = 'The game ended before you made a move, so it does not count.';
      return { verdict: 'wrong', mistake: 'no-move', text };
    }
    const byFormula = game.theory?.outcome(state) === 'win' ? 'first' : 'second';
    if (won !== (match.position === question.position ? question.goodSeat : byFormula)) {
      const text = 'A perfect player does not lose from that seat, so this was not its game.';
      return { verdict: 'wrong', mistake: 'not-its-game', text };
    }
    const text = 'You beat a perfect player, so every move you made was a winning one.';
    return { verdict: 'right', text };
  },
  describe(_question, { match }, { read }) {
    const { position, seat, cursor } = match;
    const won = winner(unwrap(playthroughOf(match, read)));
    const ending = won === seat ? 'won' : won ? 'not won' : 'unfinished';
    return cursor > 0 ? `${position}, going ${seat}: ${ending} after ${count(cursor, 'move')}` : '';
  },
  positions: (_question, { match }, { read }) => [
    formatPosition(unwrap(playthroughOf(match, read)).position),
  ],
  asked: (_question, { match }) => match.position,
  solution: ({ position, solution, voice }, { match }, { read, coach }) =>
    match.position === position
      ? solution
      : (coach?.solution(unwrap(read(match.position)), voice) ?? ''),
};
