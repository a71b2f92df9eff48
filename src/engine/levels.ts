// Apart from the methods that use them, which a page then loads only when it needs them.
import type { Game, Move } from './game.ts';
import type { Budget } from './search.ts';

export const LEVELS = ['random', 'gentle', 'steady', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** What a lesson's claims, exercises and hints may spend. */
export const STANDARD_BUDGET: Budget = { seed: 1, nodes: 200_000 };

export interface Choice {
  readonly move: Move;
  /** True only when the move is proved to be as good as any other. */
  readonly proved: boolean;
  /** The mover's chance of winning, from 0 to 1, by playouts. It is a guess, to be shown as one. */
  readonly estimate?: number;
}

/** Of the best opponent. "Strong" plays by estimate; "limited" guesses where it finds no answer. */
export type Strength = 'perfect' | 'strong' | 'limited';

/** From the most nodes that settling a position can take. An opponent has half its budget for that. */
export function strengthAt(game: Game, cost: number): Strength {
  if (cost <= STANDARD_BUDGET.nodes / 2) return 'perfect';
  return game.hasStrongPlayer ? 'strong' : 'limited';
}
