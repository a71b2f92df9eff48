import type { Game, Position } from '#engine/game.ts';
import type { Result } from '#engine/result.ts';

export type Rule = 'normal' | 'misere';

/** One game under each rule. */
export interface Twins<State = unknown> {
  readonly normal: Game<State>;
  /** Missing where the losing move is built into the game. */
  readonly misere?: Game<State>;
}

/** A word of the notation with one option or none, and the games that it can name. */
export interface Family extends Twins {
  readonly word: string;
  /** What follows the colon in "hex:swap". */
  readonly option?: string;
  /** Reads any other option, where the word takes a parameter. */
  readonly withOption?: (option: string) => Result<Twins>;
  /** A state, for messages and for the tests that run over every game. */
  readonly example: string;
}

export function ruleOf({ game }: Position): Rule {
  return game.name.endsWith(' misere') ? 'misere' : 'normal';
}
