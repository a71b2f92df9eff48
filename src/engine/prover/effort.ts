// Keeps the automata within their budgets. Running out unwinds the whole attempt.
import { fail, ok, type Result } from '../result.ts';
import { withCommas } from '../words.ts';
import type { ProofBudget } from './conjecture.ts';

/** Below 2^16, so that a set of states can be a string. */
const MOST_STATES = 50_000;
/** For any one automaton. Making it minimal takes about three times as much. */
const MOST_BYTES = 16 * 2 ** 20;
/** Where there is no clock. A step is about one arrow of an automaton, and these take seconds. */
const MOST_STEPS = 100_000_000;
const STEPS_BETWEEN_CLOCK_CHECKS = 20_000;

export interface Effort {
  spend(steps: number): void;
  /** Called as an automaton grows. */
  hold(states: number, bytes: number): void;
}

class OverBudget extends Error {}

/** The failure is the reason for giving up. */
export function withEffort<T>(budget: ProofBudget, work: (effort: Effort) => T): Result<T> {
  const mostStates = Math.min(budget.states ?? MOST_STATES, MOST_STATES);
  let spent = 0;
  let nextCheck = 0;
  const effort: Effort = {
    spend(steps) {
      spent += steps;
      if (spent < nextCheck) return;
      nextCheck = spent + STEPS_BETWEEN_CLOCK_CHECKS;
      if (budget.outOfTime?.()) throw new OverBudget('The prover ran out of time.');
      if (!budget.outOfTime && spent > MOST_STEPS)
        throw new OverBudget(`The prover reached its limit of ${withCommas(MOST_STEPS)} steps.`);
    },
    hold(states, bytes) {
      if (states > mostStates)
        throw new OverBudget(
          `An automaton grew past the limit of ${withCommas(mostStates)} states.`,
        );
      if (bytes > MOST_BYTES) throw new OverBudget('An automaton grew past the memory limit.');
    },
  };
  try {
    return ok(work(effort));
  } catch (error) {
    if (error instanceof OverBudget) return fail(error.message);
    throw error;
  }
}
