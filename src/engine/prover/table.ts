/**
 * A set of lists of whole numbers, as a machine that reads one binary digit of each at a time,
 * units first. It starts in state 0. A further column of zeros never changes its answer.
 */
export interface Automaton {
  /** Names for the numbers, in rising order. Bit i of a column is the digit on `tracks[i]`. */
  readonly tracks: readonly number[];
  /** At `state * columns + column`. */
  readonly next: Int32Array;
  readonly accepts: Uint8Array;
}

export const columnsOf = ({ tracks }: Pick<Automaton, 'tracks'>): number => 2 ** tracks.length;

export const follow = ({ next, tracks }: Automaton, state: number, column: number): number =>
  next[(state << tracks.length) | column] as number;

/** The bit of a column that a track has, or 0 if the automaton does not read that track. */
export const bitOf = ({ tracks }: Pick<Automaton, 'tracks'>, track: number): number =>
  tracks.includes(track) ? 1 << tracks.indexOf(track) : 0;

/** In a minimal automaton, the one state from which nothing is accepted, or -1. */
export function deadStateOf({ next, accepts, tracks }: Automaton): number {
  const rowOf = (state: number): Int32Array =>
    next.subarray(state << tracks.length, (state + 1) << tracks.length);
  return accepts.findIndex((yes, state) => !yes && rowOf(state).every((to) => to === state));
}
