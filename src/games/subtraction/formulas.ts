import { allOf, anyOf, compare, number, pile, type Condition } from '#engine/prover/formula.ts';
import { takingFromOne, type Provable } from '../common/formulas.ts';
import type { Piles } from '../common/piles.ts';
import { amountsOf, definition } from './rules.ts';

/** A run such as 1 to 100 is two comparisons, and not a hundred cases. */
function isAmong(amounts: readonly number[]): Condition {
  const allowed = new Set(amounts);
  const firsts = amounts.filter((amount) => !allowed.has(amount - 1));
  const lasts = amounts.filter((amount) => !allowed.has(amount + 1));
  return anyOf(
    firsts.map((first, run) =>
      allOf([
        compare(pile(0), '>=', number(first)),
        compare(pile(0), '<=', number(lasts[run] as number)),
      ]),
    ),
  );
}

export const provable: Provable<Piles> = {
  definition,
  example: 'subtraction:1,3,4 n',
  formulas: (position) => takingFromOne(position, isAmong(amountsOf(position))),
};
