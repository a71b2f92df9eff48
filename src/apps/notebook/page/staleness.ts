import type { LiveCell } from './sheet.svelte.ts';

export const STALE = {
  edited: 'the code has changed since',
  above: 'a cell above has changed since',
  forgotten: 'its names were forgotten when the code was stopped',
};

/**
 * Why each cell's output may no longer be what running would give. Any cell can change what a
 * later one uses, so a change marks everything below it.
 */
export function staleness(
  cells: readonly Pick<LiveCell, 'source' | 'ran'>[],
  firstRememberedRun: number,
): (keyof typeof STALE | undefined)[] {
  let above = 0;
  let isAboveStale = false;
  return cells.map(({ source, ran }) => {
    if (!ran) return undefined;
    const isBehind = isAboveStale || ran.after !== above;
    const why =
      source !== ran.source
        ? 'edited'
        : ran.run < firstRememberedRun
          ? 'forgotten'
          : isBehind
            ? 'above'
            : undefined;
    above = ran.run;
    isAboveStale = why !== undefined;
    return why;
  });
}
