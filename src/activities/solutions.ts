import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { after, ruleOf, type Position } from '#engine/game.ts';
import { capitalised, listed } from '#engine/words.ts';
import { dashed, type Piles } from '#games/common/piles.ts';
import type { Voice } from '#games/nim/voice.ts';
import { balanceOf } from '#games/nim/wording.ts';

/** Who wins and by which moves, in no later words than the lesson has taught. */
export function solutionFor(position: Position<Piles>, voice: Voice): string {
  const { game, state } = position;
  const { outcome, winningMoves, reason } = answer(position, STANDARD_BUDGET);
  const moves = winningMoves.map(
    (move) => `${game.describe(state, move)} (leaving ${dashed(after(position, move).state)})`,
  );
  const verdict =
    outcome === 'win'
      ? `The player to move wins${moves.length > 0 ? ': ' : ''}${listed(moves, 'or')}.`
      : 'No move wins, so it is better to go second.';
  if (voice === 'moves') return verdict;
  const why = ruleOf(position) === 'misere' ? reason : `${capitalised(balanceOf(state, voice))}.`;
  return `${why} ${verdict}`;
}
