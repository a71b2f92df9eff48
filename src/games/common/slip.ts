import type { Move, Position } from '#engine/game.ts';
import type { Mistake } from '#engine/mistakes.ts';

export type Slip = Mistake | undefined;

export const slip = (mistake: string, isTrue: unknown, text: string): Slip =>
  isTrue ? { mistake, text } : undefined;

/** The likely slips in one game. Its own slips.ts exports them, and games/slips.ts lists it. */
export interface GameSlips {
  /** The position `wins` or not for the player to move, and the student thought the opposite. */
  misjudged?(position: Position, wins: boolean): Slip;
  /** The same, for when playing as in plain Nim does not explain it. */
  misjudgedOtherwise?(position: Position, wins: boolean): Slip;
  wrongMove?(position: Position, move: Move, winningMoves: (at: Position) => readonly Move[]): Slip;
}
