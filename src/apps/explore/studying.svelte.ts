// A long run goes to the worker a slice at a time, so the plot grows and Stop loses nothing.
import { workerRunner, type Cancel } from '#platform/workers.ts';
import { announce } from '#platform/announce.ts';
import { withCommas } from '#engine/words.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { quickStudy, studyOf, type Study } from './study.ts';
import type { StudyJob } from './study.worker.ts';

export interface Studying {
  readonly study: Study;
  readonly isRunning: boolean;
  readonly failure: string | undefined;
  find(rule: PileRule, length: number): void;
  stop(): void;
}

export function studying(firstRule: PileRule, firstLength: number): Studying {
  const run = workerRunner<StudyJob>(() => import('./study.worker.ts?worker&inline'));
  let study = $state.raw(quickStudy(firstRule, firstLength));
  let isRunning = $state(false);
  let failure = $state<string>();
  let wanted = firstLength;
  /** Set while a slice is with the worker. */
  let cancel: Cancel | undefined;

  function askForSlice(): void {
    const job = { rule: study.rule, length: wanted, known: study.values.length };
    cancel = run<Study>(job, {
      done(result) {
        cancel = undefined;
        if (!isRunning) return;
        if (job.length === wanted) study = result;
        isRunning = study.values.length < wanted;
        if (isRunning) askForSlice();
        else announce(`All ${withCommas(wanted)} values are found.`);
      },
      failed(message) {
        [cancel, isRunning, failure] = [undefined, false, message];
      },
    });
  }

  function find(rule: PileRule, length: number): void {
    if (rule.name !== study.rule.name) {
      cancel?.();
      cancel = undefined;
      study = quickStudy(rule, length);
    } else if (study.proved || length <= study.values.length) {
      study = studyOf({ rule, values: () => study.values }, length);
    }
    [wanted, isRunning, failure] = [length, study.values.length < length, undefined];
    if (isRunning && !cancel) askForSlice();
  }

  return {
    get study() {
      return study;
    },
    get isRunning() {
      return isRunning;
    },
    get failure() {
      return failure;
    },
    find,
    // The slice under way is ignored, not cancelled, so the worker can go on from there later.
    stop: () => (isRunning = false),
  };
}
