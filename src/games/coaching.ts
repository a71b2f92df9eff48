import type { Move, Position } from '#engine/game.ts';
import type { Random } from '#engine/random.ts';

/** How much a lesson's reader has met, so that generated explanations use no later idea. */
export const VOICES = ['moves', 'bundles', 'nim-sum'] as const;
export type Voice = (typeof VOICES)[number];

/** A likely slip: a name that stays the same, and what to say to whoever made it. */
export interface Mistake {
  readonly mistake: string;
  readonly text: string;
  /** The opponent's reply that the text speaks of, for the board to show. */
  readonly reply?: Move | undefined;
}

/** What is said about answers. Every sentence must be true of the position that it is given. */
export interface Commentary<State = unknown> {
  solution(position: Position<State>, voice: Voice): string;
  goodMove(position: Position<State>, move: Move): string;
  wrongMove(position: Position<State>, move: Move, voice: Voice): Mistake;
  wrongWinner(position: Position<State>, voice: Voice): Mistake;
}

/** A game with a formula may export one from its own coach.ts, to replace the general sentences. */
export interface Coach<State = unknown> extends Commentary<State> {
  /** The largest positions that a question, and a game to win, have room to draw. */
  readonly limits: Record<'question' | 'game', { readonly piles: number; readonly size: number }>;
  /** For a drill: a position as large as the model, and not the same game as the current one. */
  another(model: Position<State>, current: State, random: Random): Position<State>;
}
