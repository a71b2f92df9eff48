import type { Game, Move } from './game.ts';
import { bigBelow } from './random.ts';

/** Moves that are counted and numbered rather than listed, since there may be 10^100 of them. */
export interface MoveRun {
  readonly count: bigint;
  at(index: bigint): Move;
}

export type Moves<State> = Pick<Game<State>, 'moves' | 'countMoves' | 'randomMove'>;

/** Runs should be made one at a time, since a search holds the untried ones of a long line of play. */
export function movesInRuns<State>(runsOf: (state: State) => Iterable<MoveRun>): Moves<State> {
  const countAll = (runs: readonly MoveRun[]): bigint =>
    runs.reduce((sum, { count }) => sum + count, 0n);
  return {
    *moves(state) {
      for (const { count, at } of runsOf(state)) {
        for (let index = 0n; index < count; index++) yield at(index);
      }
    },
    countMoves: (state) => countAll([...runsOf(state)]),
    randomMove(state, random) {
      const runs = [...runsOf(state)];
      let index = bigBelow(countAll(runs), random);
      for (const { count, at } of runs) {
        if (index < count) return at(index);
        index -= count;
      }
      throw new Error('A finished game has no move.');
    },
  };
}

export function listedRun(moves: readonly Move[]): MoveRun {
  return { count: BigInt(moves.length), at: (index) => moves[Number(index)] as Move };
}
