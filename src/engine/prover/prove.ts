// Gives the verdict on a conjecture. docs/prover.md says how, and why it can be believed.
import { fail, ok, unwrap, type Result } from '../result.ts';
import type { Breach, Conjecture, Obligation, Proof, ProofBudget } from './conjecture.ts';
import { withEffort } from './effort.ts';
import {
  afterStep,
  earliest,
  problemOf,
  type Findings,
  type Problem,
  type Sizes,
} from './findings.ts';
import { evaluate, holds } from './formula.ts';
import { decideObligations, firstMeeting } from './obligations.ts';
import { meaninglessWhen, whyUndecidable } from './reach.ts';
import { firstSmall, triesEverything, trySmallPositions, usualTotal } from './trial.ts';

interface Unproved {
  readonly verdict: 'checked' | 'unknown';
  readonly upTo: number;
  readonly reason: string;
}

const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

const notationAt = ({ lettered }: Conjecture, piles: Sizes): string =>
  `${lettered.game.name} ${piles.join(' ')}`;

/** It fails only for a rule that has no meaning at some position. */
export function proveConjecture(conjecture: Conjecture, budget: ProofBudget = {}): Result<Proof> {
  const problem = problemOf(conjecture);
  const { formula } = problem.rule;
  const meaningless = meaninglessWhen(formula);
  const refuse = (piles: Sizes): Result<Proof> =>
    fail(
      `At ${notationAt(conjecture, piles)}, the rule asks for the nim-sum of a negative number, and there is none.`,
    );

  const beyond = whyUndecidable(formula);
  const decided = beyond
    ? fail(beyond)
    : withEffort(budget, (effort) => {
        const fault = meaningless && firstMeeting(problem, meaningless, effort);
        return fault
          ? refuse(fault)
          : ok(report(conjecture, problem, decideObligations(problem, effort)));
      });
  if (decided.ok) return decided.value;

  const tryUpTo = (unproved: Unproved, limits: ProofBudget): Result<Result<Proof>> =>
    withEffort(limits, (effort) => {
      const trial = { ...problem, upTo: unproved.upTo, effort };
      const fault = meaningless && firstSmall(trial, (piles) => holds(meaningless, piles));
      if (fault) return refuse(fault);
      const findings = trySmallPositions(trial);
      return ok(
        report(conjecture, problem, findings, triesEverything(trial) ? undefined : unproved),
      );
    });

  // If the automata have used up the time, a small counter-example is still worth a moment more.
  const upTo = usualTotal(problem);
  const tried = beyond
    ? tryUpTo({ verdict: 'checked', upTo, reason: beyond }, { outOfTime: budget.outOfTime })
    : tryUpTo({ verdict: 'unknown', upTo, reason: decided.error }, {});
  if (tried.ok) return tried.value;
  return unwrap(tryUpTo({ verdict: 'unknown', upTo: 1, reason: tried.error }, {}));
}

/** `unproved` is given when the findings cover only the small positions. */
function report(
  conjecture: Conjecture,
  problem: Problem,
  findings: Findings,
  unproved?: Unproved,
): Proof {
  function breachAt(piles: Sizes): Breach {
    const says = evaluate(problem.rule, piles);
    const word = says === true ? 'losing' : says === false ? 'winning' : String(says);
    return { position: notationAt(conjecture, piles), says: word };
  }
  function obligation(found?: { piles: Sizes }, more?: Partial<Breach>): Obligation {
    if (found) return { status: 'failed', ...breachAt(found.piles), ...more };
    return { status: unproved ? 'unknown' : 'held' };
  }

  const { ends, every, some } = findings;
  const obligations = {
    ends: obligation(ends),
    every: obligation(
      every,
      every && {
        move: every.step.move.write(every.step.amount, every.piles),
        to: notationAt(conjecture, afterStep(problem, every.piles, every.step)),
      },
    ),
    some: obligation(some, some?.missing === undefined ? {} : { missing: String(some.missing) }),
  };

  const wrong = firstWrong(problem, findings);
  if (wrong) {
    const { position: counterexample, says } = breachAt(wrong);
    return { verdict: 'refuted', counterexample, says, scope: scopeOf(problem), obligations };
  }
  if (unproved) return { ...unproved, scope: scopeOf(problem, unproved.upTo), obligations };
  if (ends ?? every ?? some) throw new Error('A game’s solution fails its own obligations.');
  return { verdict: 'proved', scope: scopeOf(problem), obligations };
}

/**
 * Where moves only take, the rule is right below the first breach of any obligation, by induction.
 * So it is right about every option of that position, and must be wrong about the position itself.
 */
function firstWrong({ countsUp }: Problem, findings: Findings): Sizes | undefined {
  if (countsUp) return findings.differs;
  return earliest([findings.ends?.piles, findings.every?.piles, findings.some?.piles]);
}

function scopeOf({ countsUp, pileCount }: Problem, upTo?: number): string {
  if (countsUp) return `every number from 0 to ${upTo ?? countsUp.largest}`;
  const piles = `${NUMBERS[pileCount]} ${pileCount === 1 ? 'pile' : 'piles'}`;
  if (upTo === undefined) return `${piles} of any size`;
  return `${piles} of up to ${upTo}${pileCount === 1 ? '' : ' in all'}`;
}
