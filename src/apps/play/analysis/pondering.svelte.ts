import type { Job, JobResult } from '#advice/jobs.ts';
import { runInWorker } from '#gameplay/adviser.ts';

export interface Pondering<T> {
  /** All that is settled so far. It outlasts a Stop. */
  readonly found: T | undefined;
  readonly isRunning: boolean;
  readonly failure: string | undefined;
  /** Nodes spent so far. */
  readonly progress: number;
  stop(): void;
}

/** Like `asking`, for a long job that can be stopped with its findings kept. */
export function pondering<J extends Job>(jobOf: () => J | undefined): Pondering<JobResult<J>> {
  let found = $state.raw<JobResult<J>>();
  let isRunning = $state(false);
  let failure = $state<string>();
  let progress = $state(0);
  let cancel: (() => void) | undefined;

  function stop(): void {
    cancel?.();
    isRunning = false;
  }

  $effect.pre(() => {
    const job = jobOf();
    [found, failure, progress, isRunning] = [undefined, undefined, 0, job !== undefined];
    cancel =
      job &&
      runInWorker(job, {
        soFar: (result) => (found = result),
        done: (result) => ([found, isRunning] = [result, false]),
        failed: (reason) => ([failure, isRunning] = [reason, false]),
        progress: (nodes) => (progress = nodes),
      });
    return cancel;
  });

  return {
    get found() {
      return found;
    },
    get isRunning() {
      return isRunning;
    },
    get failure() {
      return failure;
    },
    get progress() {
      return progress;
    },
    stop,
  };
}
