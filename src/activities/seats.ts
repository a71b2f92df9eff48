import type { Position } from '#engine/game.ts';
import { newMatch, type Match } from '#gameplay/match.ts';

/**
 * A wrong answer is played out from the seat that the reader wrongly thought was the good one.
 * For a game with a formula. At build time, `provedSeats.ts` seats the reader at any game.
 */
export function matchToLose(position: Position): Match {
  const starterWins = position.game.theory?.outcome(position.state) === 'win';
  return newMatch(position, { seat: starterWins ? 'second' : 'first' });
}
