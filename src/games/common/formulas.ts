// How a game tells the prover its moves. This is kept from rules.ts, which every lesson loads.
import type { Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import type { GameFormulas, MoveFormula } from '#engine/prover/conjecture.ts';
import type { About, Condition } from '#engine/prover/formula.ts';
import type { GameDefinition } from '../definition.ts';
import { formatTake, type Piles } from './piles.ts';

/** A game's folder may export one from formulas.ts, as `provable`. games/lettered.ts lists them. */
export interface Provable<State = unknown> {
  readonly definition: GameDefinition<State>;
  /** A position with letters, for menus and messages. */
  readonly example: string;
  /** The position has the right game and number of piles. Its sizes mean nothing. */
  formulas(position: Position<State>, about: About): GameFormulas;
}

/** A game in which a move takes from any one pile. */
export function takingFromOne({ game, state }: Position<Piles>, amounts?: Condition): GameFormulas {
  const moves = indices(state.length).map((pile): MoveFormula => ({
    piles: [pile],
    amounts,
    write: (amount) => formatTake({ pile, amount }),
  }));
  return { moves, lastMoveLoses: game.isMisere ?? false };
}
