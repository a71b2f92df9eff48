import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { after, type Move, type Position } from '#engine/game.ts';
import type { Budget } from '#engine/search.ts';

/** "Unknown" is the engine's failure, never the reader's. */
export type Judgement = 'right' | 'wrong' | 'unknown';

export const UNJUDGED = 'The engine could not settle this position, so your answer is not marked.';

export function judgeOutcome(
  position: Position,
  saysWin: boolean,
  budget: Budget = STANDARD_BUDGET,
): Judgement {
  const { outcome } = answer(position, budget);
  if (outcome === 'unknown') return outcome;
  return (outcome === 'win') === saysWin ? 'right' : 'wrong';
}

/** Every move that wins is right, not only the one that the author had in mind. */
export function judgeMove(
  position: Position,
  move: Move,
  budget: Budget = STANDARD_BUDGET,
): Judgement {
  const { outcome } = answer(after(position, move), budget);
  if (outcome === 'unknown') return outcome;
  return outcome === 'loss' ? 'right' : 'wrong';
}
