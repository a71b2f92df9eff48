import type { Cancel, Listener } from '#platform/workers.ts';

const waiting: (() => void)[] = [];

/** Each question takes a worker, and a notebook may hold hundreds, so they are asked one by one. */
export function inTurn<T>(ask: (listener: Listener<T>) => Cancel, listener: Listener<T>): Cancel {
  let cancel: Cancel | undefined;

  function leave(): void {
    const place = waiting.indexOf(start);
    if (place >= 0) waiting.splice(place, 1);
    if (place === 0) waiting[0]?.();
  }

  function start(): void {
    cancel = ask({
      done(result) {
        listener.done(result);
        leave();
      },
      failed(reason) {
        listener.failed(reason);
        leave();
      },
    });
  }

  if (waiting.push(start) === 1) start();
  return () => {
    cancel?.();
    leave();
  };
}
