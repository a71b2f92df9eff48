import type { Game, Move } from '#engine/game.ts';
import type { MoveFormula } from '#engine/prover/conjecture.ts';
import {
  compare,
  minus,
  number,
  pile,
  type About,
  type Rule,
  type Term,
} from '#engine/prover/formula.ts';
import type { Provable } from '../common/formulas.ts';
import { definition, type Counting } from './rules.ts';

const SAID = pile(0);
const AMOUNT = pile(0);

const write = (amount: bigint, [said = 0n]: readonly bigint[]): Move => String(said + amount);

/** The value is the distance to the next safe number, except at 0, where the move is forced. */
function solution({ target, step }: Counting, about: About): Rule {
  const distance: Term = {
    kind: 'mod',
    left: minus(number(target - 1n), SAID),
    right: number(step + 1n),
  };
  const atStart = (target - 2n) % (step + 1n) === 0n ? 1n : 0n;
  // Above any distance once the game has begun, and 0 before.
  const begun: Term = { kind: '*', left: number(step + 1n), right: SAID };
  const value: Term = {
    kind: 'max',
    of: [{ kind: 'min', of: [distance, begun] }, minus(number(atStart), begun)],
  };
  return about === 'value'
    ? { about, formula: value }
    : { about, formula: compare(value, '=', number(0)) };
}

export const provable: Provable<bigint> = {
  definition,
  example: 'twentyone n',
  formulas({ game }, about) {
    const counting = game as Game<bigint> & Counting;
    const rise = (most: bigint, relation: '=' | '>'): MoveFormula => ({
      piles: [0],
      when: compare(SAID, relation, number(0)),
      amounts: compare(AMOUNT, '<=', number(most)),
      write,
    });
    // Values belong to the game in which nobody may say the target.
    const lastMoveLoses = about === 'losing';
    return {
      moves: [rise(1n, '='), rise(counting.step, '>')],
      lastMoveLoses,
      countsUp: {
        largest: lastMoveLoses ? counting.target : counting.target - 1n,
        solution: solution(counting, about),
      },
    };
  },
};
