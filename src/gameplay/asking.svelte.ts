import type { Cancel, Listener } from '#platform/workers.ts';

type Ask<T> = (listener: Listener<T>) => Cancel | undefined;

export class Asking<T> {
  result = $state.raw<T>();
  /** From a job that settles things one at a time: all that it has. This outlasts a stop. */
  soFar = $state.raw<T>();
  failure = $state<string>();
  /** Nodes spent so far. */
  progress = $state(0);
  isRunning = $state(false);
  #cancel: Cancel | undefined;

  constructor(ask: Ask<T>) {
    $effect.pre(() => {
      this.result = this.soFar = this.failure = undefined;
      [this.progress, this.isRunning] = [0, true];
      this.#cancel = ask({
        done: (value) => ([this.result, this.soFar, this.isRunning] = [value, value, false]),
        failed: (reason) => ([this.failure, this.isRunning] = [reason, false]),
        soFar: (value) => (this.soFar = value),
        progress: (nodes) => (this.progress = nodes),
      });
      if (!this.#cancel) this.isRunning = false;
      return this.#cancel;
    });
  }

  stop(): void {
    this.#cancel?.();
    this.isRunning = false;
  }
}

/**
 * Keeps a question to a worker in step with whatever it reads. When that changes, the old
 * request is cancelled and its answer forgotten. `ask` returns undefined to ask nothing.
 */
export const asking = <T>(ask: Ask<T>): Asking<T> => new Asking(ask);
