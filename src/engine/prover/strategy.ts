// Plays by a rule, at any size.
import type { Move } from '../game.ts';
import { fail, type Result } from '../result.ts';
import type { Conjecture, ProofBudget } from './conjecture.ts';
import { withEffort } from './effort.ts';
import { problemOf, type Sizes } from './findings.ts';
import { claimOf, enteringIn, leastAmount } from './obligations.ts';
import { whyUndecidable } from './reach.ts';

/** A move to a position that the rule calls losing, or gives the value 0, if there is such a move. */
export type Strategy = (piles: Sizes) => Move | undefined;

/** Making it is part of the work of a proof. Each move after that takes milliseconds. */
export function strategyOf(conjecture: Conjecture, budget: ProofBudget = {}): Result<Strategy> {
  const problem = problemOf(conjecture);
  const beyond = whyUndecidable(problem.rule.formula);
  if (beyond) return fail(beyond);
  return withEffort(budget, (effort) => {
    const claim = claimOf(problem, effort);
    const entering = enteringIn(problem, effort);
    const ways = problem.moves.map((move) => ({ move, automaton: entering(move, claim) }));
    return (piles) => {
      for (const { move, automaton } of ways) {
        const amount = leastAmount(problem, automaton, piles, 0n);
        if (amount !== undefined) return move.write(amount, piles);
      }
      return undefined;
    };
  });
}
