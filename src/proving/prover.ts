// The page's side of the prover, whose worker is fetched with the first question.
import type { Adviser } from '#advice/adviser.ts';
import type { Drawing, Question } from '#engine/prover/conjecture.ts';
import { unwrap, type Result } from '#engine/result.ts';
import { readLettered } from '#games/lettered.ts';
import { workerRunner, type Cancel, type Listener } from '#platform/workers.ts';
import type { Job } from './jobs.ts';
import type { Report } from './report.ts';

const run = workerRunner<Job>(() => import('./prover.worker.ts?worker&inline'));

export const prover = {
  report: (question: Question, listener: Listener<Report>): Cancel =>
    run({ kind: 'report', question }, listener),

  draw: (question: Question, listener: Listener<Result<Drawing>>): Cancel =>
    run({ kind: 'draw', question }, listener),

  /** An opponent that knows nothing but a proved rule. */
  playingBy: (question: Question): Pick<Adviser, 'move'> => ({
    move(position, _level, seed, listener) {
      const piles = unwrap(readLettered(question.position)).pilesOf(position);
      return run({ kind: 'move', question, piles, seed }, listener);
    },
  }),
};
