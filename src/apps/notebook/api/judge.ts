// Who wins, for code that may ask about thousands of positions: searches are kept between questions.
import { specialSearch } from '#advice/experts.ts';
import { solverOf } from '#advice/solvers.ts';
import { answer, type Answer } from '#engine/answer.ts';
import { createValuer } from '#advice/valuer.ts';
import { asPart, formatPosition, type Outcome, type Position } from '#engine/game.ts';
import { createSearch, type Budget, type Search } from '#engine/search.ts';
import { quote } from '#engine/words.ts';

const MS_A_QUESTION = 10_000;
/** Taken before any cell runs, because a cell's names are global and may replace it. */
const now = performance.now.bind(performance);

/** Says when the time for one question is up. */
export function clockForAQuestion(): () => boolean {
  const end = now() + MS_A_QUESTION;
  return () => now() > end;
}

let deadline = 0;
const budget: Budget = { seed: 1, nodes: 5_000_000, outOfTime: () => now() > deadline };
let valuer = createValuer(budget);
const searches = new Map<string, Search>();

function searchFor(position: Position): Search {
  const name = `${position.game.name} ${solverOf(position.game)?.kindOf(position)}`;
  const search =
    searches.get(name) ?? specialSearch(position, budget, valuer) ?? createSearch(budget);
  searches.set(name, search);
  return search;
}

/** Earlier questions may have spent the budget, so one that fails in good time is asked afresh. */
function ask<T>(question: () => T, isSettled: (found: T) => boolean): T {
  deadline = now() + MS_A_QUESTION;
  const found = question();
  if (isSettled(found)) return found;
  searches.clear();
  valuer = createValuer(budget);
  return now() > deadline ? found : question();
}

export function answerFor(position: Position): Answer {
  return ask(
    () => answer(position, budget, searchFor(position)),
    ({ outcome, complete }) => outcome !== 'unknown' && complete,
  );
}

/** Throws where it is unknown, so that no test can mistake that for a win or a loss. */
export function outcomeOf(position: Position): Outcome {
  const { game, state } = position;
  const known = game.theory?.outcome(state) ?? game.ending(state);
  if (known) return known;
  const verdict = ask(
    () => searchFor(position).solve(position),
    ({ outcome }) => outcome !== 'unknown',
  );
  if (verdict.outcome !== 'unknown') return verdict.outcome;
  throw new Error(`Who wins ${quote(formatPosition(position))} is unknown. ${verdict.reason}`);
}

export function grundyOf(position: Position): bigint {
  const part = asPart(position);
  const name = (): string => quote(formatPosition(position));
  if (!part) {
    throw new Error(
      `${name()} has no Grundy value: only impartial games under normal play do. Try wins or solve.`,
    );
  }
  const value = ask(
    () => valuer.value(part),
    ({ ok }) => ok,
  );
  if (value.ok) return value.value;
  throw new Error(`The value of ${name()} is unknown. ${value.error}`);
}
