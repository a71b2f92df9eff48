import { STANDARD_BUDGET, type Answer } from '#engine/answer.ts';
import { expertAnswer } from '#advice/experts.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';

// The generator keeps positions small, so this soon ends, and no sheet depends on a budget.
const TO_THE_END = { ...STANDARD_BUDGET, nodes: Infinity };

export function positionOf<State>(notation: string): Position<State> {
  return unwrap(parsePosition(notation)) as Position<State>;
}

/** The engine's whole answer, with the moves in an order of our own. */
export function solve(position: Position): Answer {
  const found = expertAnswer(position, TO_THE_END);
  if (found.outcome === 'unknown' || !found.complete) {
    throw new Error(`The engine could not settle ${formatPosition(position)}.`);
  }
  const winningMoves = found.winningMoves.toSorted((one, other) =>
    one.localeCompare(other, 'en', { numeric: true }),
  );
  return { ...found, winningMoves };
}
