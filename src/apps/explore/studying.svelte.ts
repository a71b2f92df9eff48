// A long run goes to the worker a slice at a time, so the plot grows and Stop loses nothing.
import { workerRunner, type Cancel } from '#platform/workers.ts';
import { announce } from '#platform/announce.ts';
import { withCommas } from '#engine/words.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { quickStudy, studyOf, type Study } from './study.ts';
import type { StudyJob } from './study.worker.ts';

export class Studying {
  study: Study;
  isRunning = $state(false);
  failure = $state<string>();
  readonly #run = workerRunner<StudyJob>(() => import('./study.worker.ts?worker&inline'));
  #wanted = 0;
  /** Set while a slice is with the worker. */
  #cancel: Cancel | undefined;

  constructor(rule: PileRule, length: number) {
    this.study = $state.raw(quickStudy(rule, length));
  }

  #askForSlice(): void {
    const job = { rule: this.study.rule, length: this.#wanted, known: this.study.values.length };
    this.#cancel = this.#run<Study>(job, {
      done: (result) => {
        this.#cancel = undefined;
        if (!this.isRunning) return;
        if (job.length === this.#wanted) this.study = result;
        this.isRunning = this.study.values.length < this.#wanted;
        if (this.isRunning) this.#askForSlice();
        else announce(`All ${withCommas(this.#wanted)} values are found.`);
      },
      failed: (message) =>
        ([this.#cancel, this.isRunning, this.failure] = [undefined, false, message]),
    });
  }

  find(rule: PileRule, length: number): void {
    const { values, proved } = this.study;
    if (rule.name !== this.study.rule.name) {
      this.#cancel?.();
      this.#cancel = undefined;
      this.study = quickStudy(rule, length);
    } else if (proved || length <= values.length) {
      this.study = studyOf({ rule, values: () => values }, length);
    }
    [this.#wanted, this.failure] = [length, undefined];
    this.isRunning = this.study.values.length < length;
    if (this.isRunning && !this.#cancel) this.#askForSlice();
  }

  /** The slice under way is ignored, not cancelled, so the worker can go on from there later. */
  readonly stop = (): void => void (this.isRunning = false);
}
