// What the prover's worker can be asked.
import { after, asPart } from '#engine/game.ts';
import { firstOf } from '#engine/iterables.ts';
import type { Choice } from '#engine/levels.ts';
import type { Conjecture, ProofBudget, Question } from '#engine/prover/conjecture.ts';
import { drawingOf } from '#engine/prover/drawing.ts';
import { evaluate } from '#engine/prover/formula.ts';
import { strategyOf, type Strategy } from '#engine/prover/strategy.ts';
import { seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { readConjecture } from '#games/lettered.ts';
import { reportOn } from './report.ts';

export type Job = { readonly question: Question } & (
  | { readonly kind: 'report' | 'draw' }
  | { readonly kind: 'move'; readonly piles: readonly bigint[]; readonly seed: number }
);

const MOST_MOVES_TRIED = 10_000;

/** A rule with no automaton can still be proved, in a game so small that every case was tried. */
function byTrying({ lettered, rule }: Conjecture): Strategy {
  return (piles) => {
    const position = unwrap(lettered.at(piles));
    return firstOf(position.game.moves(position.state), MOST_MOVES_TRIED).find((move) => {
      const left = after(position, move);
      const says = evaluate(rule, lettered.pilesOf(left));
      return says === true || (says === 0n && asPart(left));
    });
  };
}

/** Kept, since every move of a game needs the same one. */
let latest: { key: string; strategy: Strategy } | undefined;

/** The rule must have been proved. Where it offers no move, the game is lost and any will do. */
export function moveByRule(question: Question, piles: readonly bigint[], seed: number): Choice {
  const conjecture = unwrap(readConjecture(question));
  const key = JSON.stringify(question);
  if (latest?.key !== key) {
    const made = strategyOf(conjecture, { outOfTime: () => false });
    latest = { key, strategy: made.ok ? made.value : byTrying(conjecture) };
  }
  const { game, state } = unwrap(conjecture.lettered.at(piles));
  return { move: latest.strategy(piles) ?? game.randomMove(state, seeded(seed)), proved: true };
}

export function runJob(job: Job, budget: ProofBudget): unknown {
  if (job.kind === 'move') return moveByRule(job.question, job.piles, job.seed);
  if (job.kind === 'report') return reportOn(job.question, budget);
  const conjecture = readConjecture(job.question);
  return conjecture.ok ? drawingOf(conjecture.value, budget) : conjecture;
}
