// A rule's own automaton as plain data, for a student who asks why a proof should be believed.
import { indices } from '../iterables.ts';
import { fail, ok, type Result } from '../result.ts';
import { withCommas } from '../words.ts';
import { everything, intersection } from './automata.ts';
import type { Conjecture, Drawing, ProofBudget } from './conjecture.ts';
import { withEffort } from './effort.ts';
import { problemOf } from './findings.ts';
import { claimOf, VALUE } from './obligations.ts';
import { whyUndecidable } from './reach.ts';
import { columnsOf, deadStateOf, follow } from './table.ts';

const MOST_STATES = 32;
const MOST_TRACKS = 5;

export function drawingOf(conjecture: Conjecture, budget: ProofBudget = {}): Result<Drawing> {
  const problem = problemOf(conjecture);
  const beyond = whyUndecidable(problem.rule.formula);
  if (beyond) return fail(beyond);
  const readsValue = problem.rule.about === 'value';
  const tracks = [...indices(problem.pileCount), ...(readsValue ? [VALUE] : [])];
  if (tracks.length > MOST_TRACKS)
    return fail(
      `Each state has ${withCommas(columnsOf({ tracks }))} arrows, which is too many to draw.`,
    );

  const built = withEffort(budget, (effort) =>
    intersection([claimOf(problem, effort), everything(tracks)], effort),
  );
  if (!built.ok) return built;
  const automaton = built.value;
  const size = automaton.accepts.length;
  if (size > MOST_STATES)
    return fail(`Its automaton has ${withCommas(size)} states, which is too many to draw.`);

  const dead = deadStateOf(automaton);
  const digitsOf = (column: number): string => tracks.map((_, at) => (column >> at) & 1).join('');
  const states = indices(size).map((state) => ({
    accepts: automaton.accepts[state] === 1,
    isDead: state === dead,
    next: Object.fromEntries(
      indices(columnsOf(automaton)).map((column) => [
        digitsOf(column),
        follow(automaton, state, column),
      ]),
    ),
  }));
  return ok({ letters: conjecture.lettered.letters, readsValue, states });
}
