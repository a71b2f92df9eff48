import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertOutcome } from '#advice/experts.ts';
import { refuse } from '#authoring/props.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { newMatch, type Match } from '#gameplay/match.ts';

/** A game in which the reader has the seat with this fate. Where it is a draw, the winner is second. */
export function matchTo(fate: 'win' | 'lose', at: string, position: Position): Match {
  const { outcome, reason } = expertOutcome(position, STANDARD_BUDGET);
  if (outcome === 'unknown')
    refuse(at, `The winner of “${formatPosition(position)}” is unknown. ${reason}`);
  return newMatch(position, {
    seat: (outcome === 'win') === (fate === 'win') ? 'first' : 'second',
  });
}
