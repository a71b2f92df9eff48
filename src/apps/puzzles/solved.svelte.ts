// A solved puzzle is kept as an answer is, so that it is exported and cleared with the rest.
import { liveProgress } from '#progress/live.svelte.ts';
import { PUZZLE_WORK } from '#formats/progress/records.ts';
import { openStore } from '#progress/store.ts';

export interface Solved {
  has(position: string): boolean;
  add(position: string, moves: readonly string[]): void;
  /** Why the last one could not be saved. */
  readonly trouble: string | undefined;
}

const idOf = (position: string): string => PUZZLE_WORK + position.replace(/\W+/g, '-');

export function solvedPuzzles(): Solved {
  const stored = liveProgress();
  let inThisVisit = $state.raw<string[]>([]);
  let trouble = $state<string>();

  const has: Solved['has'] = (position) =>
    inThisVisit.includes(position) || !!stored.value?.work.has(idOf(position));

  function add(position: string, moves: readonly string[]): void {
    if (has(position)) return;
    const latest = {
      outcome: 'right',
      words: moves.join(' '),
      at: Date.now(),
      state: { moves },
      opening: {},
    } as const;
    const written = openStore().work.write(idOf(position), { latest, others: [] });
    if (written.ok) return stored.refresh();
    [inThisVisit, trouble] = [[...inThisVisit, position], written.error];
  }

  return {
    has,
    add,
    get trouble() {
      return trouble;
    },
  };
}
