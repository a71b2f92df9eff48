// Play a winning move, or say that there is none. Every move that wins is right.
import { play } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { newMatch } from '#gameplay/match.ts';
import type { Activity } from '../activity.ts';
import {
  aboutPositions,
  nameOf,
  roundOf,
  type PositionQuestion,
  type PositionResponse,
} from '../positions.ts';

export const NO_MOVE = 'none';

export const activity: Activity<PositionQuestion, PositionResponse> = {
  ...aboutPositions((given, position) => given === NO_MOVE || play(position, given).ok),
  grade(question, response, tools) {
    const { given } = response;
    if (given === null) return undefined;
    const { position, winning, solution, wrongWinner, remarks } = roundOf(
      question,
      response,
      tools,
    );
    if (given === NO_MOVE) {
      if (winning.length === 0) return { verdict: 'right', text: solution };
      const text = `Some move does win. ${wrongWinner.text}`;
      const game = newMatch(position, { seat: 'second' });
      return { verdict: 'wrong', ...wrongWinner, text, game };
    }
    const remark = { text: '', ...remarks[given] };
    if (winning.includes(given)) return { verdict: 'right', ...remark };
    return { verdict: 'wrong', ...remark, game: newMatch(position, { moves: [given] }) };
  },
  describe(question, { position, given }, { read }) {
    if (given === null) return '';
    const start = unwrap(read(position));
    const words = given === NO_MOVE ? 'no move wins' : start.game.describe(start.state, given);
    return `${nameOf(question, start)}: ${words}`;
  },
};
