import { COULD_NOT_RUN, type Cancel, type Listener } from '#platform/workers.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import type { Playthrough } from '#engine/playthrough.ts';
import type { Answer } from '#engine/answer.ts';
import type * as Formulas from './formulas.ts';
// Types only: the jobs bring in the Hex solver, which a page must not download.
import type { Job, JobResult } from './jobs.ts';
import { STANDARD_BUDGET, type Level } from '#engine/levels.ts';
import type { Choice } from '#engine/opponents.ts';
import type { Mark } from '#engine/review.ts';

/** Runs a job somewhere that cannot freeze the page. */
export type JobRunner = <J extends Job>(job: J, listener: Listener<JobResult<J>>) => Cancel;

export interface Adviser {
  answer(position: Position, listener: Listener<Answer>): Cancel;
  /** Ignores any formula, so that a reader can check it. */
  search(position: Position, nodes: number, listener: Listener<Answer>): Cancel;
  /** Of each game in a sum. */
  values(position: Position, listener: Listener<(bigint | null)[]>): Cancel;
  move(position: Position, level: Level, seed: number, listener: Listener<Choice>): Cancel;
  review(playthrough: Playthrough, listener: Listener<Mark[]>): Cancel;
}

/** Past this many characters of position times moves, even a formula is worth a worker. */
const MOST_WORK_AT_ONCE = 2000;

/** Answers on the page where a formula makes that quick, and hands the rest to the runner. */
export function createAdviser(
  runElsewhere: JobRunner,
  loadFormulas: () => Promise<typeof Formulas>,
): Adviser {
  const about = (position: Position): { position: string; seed: number; nodes: number } => ({
    position: formatPosition(position),
    seed: STANDARD_BUDGET.seed,
    nodes: STANDARD_BUDGET.nodes,
  });

  function run<J extends Job>(
    job: J,
    position: Position,
    listener: Listener<JobResult<J>>,
    byFormula: (formulas: typeof Formulas) => JobResult<J>,
  ): Cancel {
    const work = job.position.length * (job.kind === 'review' ? job.moves.length : 1);
    if (!position.game.theory || work > MOST_WORK_AT_ONCE) return runElsewhere(job, listener);
    let isWanted = true;
    loadFormulas().then(
      (formulas) => isWanted && listener.done(byFormula(formulas)),
      () => isWanted && listener.failed(COULD_NOT_RUN),
    );
    return () => void (isWanted = false);
  }

  return {
    answer: (position, listener) =>
      run({ ...about(position), kind: 'answer' }, position, listener, ({ answer }) =>
        answer(position, STANDARD_BUDGET),
      ),
    search: (position, nodes, listener) =>
      runElsewhere({ ...about(position), kind: 'search', nodes }, listener),
    values: (position, listener) => runElsewhere({ ...about(position), kind: 'values' }, listener),
    move: (position, level, seed, listener) =>
      run({ ...about(position), kind: 'move', level, seed }, position, listener, ({ chooseMove }) =>
        chooseMove(position, level, { ...STANDARD_BUDGET, seed }),
      ),
    review(playthrough, listener) {
      const { start, moves } = playthrough;
      return run({ ...about(start), kind: 'review', moves }, start, listener, ({ review }) =>
        review(playthrough, STANDARD_BUDGET),
      );
    },
  };
}
