import type { Game, Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import type { GameFormulas, MoveFormula } from '#engine/prover/conjecture.ts';
import { allOf, compare, number, pile } from '#engine/prover/formula.ts';
import { takingFromOne, type Provable } from '../common/formulas.ts';
import type { Piles } from '../common/piles.ts';
import { definition, formatEvery, type Multiheap } from './rules.ts';

/** The move in every pile is one formula for each choice of empty piles that allows it. */
export function multiheapFormulas(position: Position<Piles>): GameFormulas {
  const game = position.game as Game<Piles> & Multiheap;
  const places = indices(position.state.length);
  const fromEvery = indices(2 ** places.length)
    .map((choice) => places.map((place) => BigInt((choice >> place) & 1)))
    .filter((sizes) => game.mostFromEvery(sizes) > 0n)
    .map((sizes): MoveFormula => ({
      piles: places.filter((place) => sizes[place]),
      when: allOf(
        places.filter((place) => !sizes[place]).map((at) => compare(pile(at), '=', number(0))),
      ),
      write: formatEvery,
    }));
  const nim = takingFromOne(position);
  return { ...nim, moves: [...nim.moves, ...fromEvery] };
}

export const provable: Provable<Piles> = {
  definition,
  example: 'multiheap a b c',
  formulas: multiheapFormulas,
};
