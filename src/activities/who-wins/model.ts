// Would you go first or second?
import { otherSeat } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import { newMatch, SEATS } from '#gameplay/match.ts';
import type { Activity } from '../activity.ts';
import {
  aboutPositions,
  nameOf,
  roundOf,
  type PositionQuestion,
  type PositionResponse,
} from '../positions.ts';

const shared = aboutPositions((given) => SEATS.some((seat) => seat === given));

export const activity: Activity<PositionQuestion, PositionResponse> = {
  ...shared,
  fromVersion1: (stored, question) => ({
    ...shared.fromVersion1(stored, question),
    given: { win: 'first', loss: 'second' }[String(stored.given)] ?? stored.given,
  }),
  grade(question, response, tools) {
    if (response.given === null) return undefined;
    const { position, winning, solution, wrongWinner } = roundOf(question, response, tools);
    const winner = winning.length > 0 ? 'first' : 'second';
    if (response.given === winner) return { verdict: 'right', text: solution };
    const game = newMatch(position, { seat: otherSeat(winner) });
    return { verdict: 'wrong', ...wrongWinner, game };
  },
  describe: (question, { position, given }, { read }) =>
    given ? `${nameOf(question, unwrap(read(position)))}: I would go ${given}` : '',
};
