import type { GameBoard } from '#games/common/gameBoard.ts';
import type { Position } from '#engine/game.ts';
import type { Reader } from '#games/reader.ts';

/** Of the best opponent. "Strong" plays by estimate; "limited" guesses where it finds no answer. */
export type Strength = 'perfect' | 'strong' | 'limited';

/** All that a table needs for one group of games, so that a lesson downloads no other group. */
export interface Kit {
  readonly read: Reader;
  boardFor(start: Position): GameBoard;
  /** Without this, a lesson says nothing about its opponent. */
  strengthOf?(start: Position): Strength;
}
