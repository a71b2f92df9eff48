// Every worker starts here. Each is imported with `?worker&inline` on first use, so that it costs
// a page nothing until then, and needs no request of its own, which file:// would forbid.

export interface Listener<T> {
  done(result: T): void;
  failed(reason: string): void;
  progress?(nodesSpent: number): void;
  soFar?(result: T): void;
}

/** After this is called, the listener hears nothing more. */
export type Cancel = () => void;

export const COULD_NOT_RUN = 'The engine could not run. Reload the page to try again.';

export interface WorkRequest<Job> {
  readonly id: number;
  readonly job: Job;
}

export type WorkReply<T> = { readonly id: number } & (
  { readonly progress: number } | { readonly soFar: T } | { readonly result: T }
);

type LoadWorker = () => Promise<{ default: new () => Worker }>;

/** A job has a worker to itself, because ending the worker is the only way to stop a search. */
export function workerRunner<Job>(
  load: LoadWorker,
): <T>(job: Job, listener: Listener<T>) => Cancel {
  let spare: Worker | undefined;
  let lastId = 0;

  return <T>(job: Job, listener: Listener<T>): Cancel => {
    const id = ++lastId;
    let isWanted = true;
    let busy: Worker | undefined;

    function cancel(): void {
      isWanted = false;
      busy?.terminate();
      busy = undefined;
    }

    function giveUp(): void {
      if (isWanted) listener.failed(COULD_NOT_RUN);
      cancel();
    }

    function receive({ data }: MessageEvent<WorkReply<T>>): void {
      if (!isWanted || data.id !== id) return;
      if ('progress' in data) return listener.progress?.(data.progress);
      if ('soFar' in data) return listener.soFar?.(data.soFar);
      spare?.terminate();
      [spare, busy] = [busy, undefined];
      listener.done(data.result);
    }

    load()
      .then(({ default: Inlined }) => {
        if (!isWanted) return;
        [busy, spare] = [spare ?? new Inlined(), undefined];
        busy.onmessage = receive;
        busy.onerror = giveUp;
        busy.postMessage({ id, job } satisfies WorkRequest<Job>);
      })
      .catch(giveUp);
    return cancel;
  };
}
