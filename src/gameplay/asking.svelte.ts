import type { Cancel, Listener } from '#platform/workers.ts';

export interface Asking<T> {
  readonly result: T | undefined;
  readonly failure: string | undefined;
  /** Nodes spent so far. */
  readonly progress: number;
}

/**
 * Keeps a question to the adviser in step with whatever it reads. When that changes, the old
 * request is cancelled and its answer forgotten. `ask` returns undefined to ask nothing.
 */
export function asking<T>(ask: (listener: Listener<T>) => Cancel | undefined): Asking<T> {
  const now = $state({ failure: undefined as string | undefined, progress: 0 });
  let result = $state.raw<T>();

  $effect.pre(() => {
    result = undefined;
    now.failure = undefined;
    now.progress = 0;
    return ask({
      done: (value) => (result = value),
      failed: (reason) => (now.failure = reason),
      progress: (nodes) => (now.progress = nodes),
    });
  });

  return {
    get result() {
      return result;
    },
    get failure() {
      return now.failure;
    },
    get progress() {
      return now.progress;
    },
  };
}
