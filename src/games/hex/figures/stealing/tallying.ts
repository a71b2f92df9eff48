// Many pairs of games with a computer player in Black's seat. It runs in a worker.
import { expertMove } from '#advice/experts.ts';
import type { Level } from '#engine/opponents.ts';
import { between, LARGEST_SEED, seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { hexGame, hexSetUp } from '#games/hex/rules.ts';
import { emptyCells, parseCell } from '#games/hex/board.ts';
import { playPair, sameCell, type Ending, type Pair, type Strategy } from '#games/hex/stealing.ts';

export interface TallyJob {
  readonly side: number;
  readonly level: Level;
  readonly pairs: number;
  readonly seed: number;
  /** False for a thief who forgets to reflect. */
  readonly reflects: boolean;
}

export type Tally = Record<Ending, { count: number; example?: Pair }>;

/** Little thought for each move, since there are thousands to make. */
const NODES_A_MOVE = 1500;

export function tally(
  { side, level, pairs, seed, reflects }: TallyJob,
  report?: (soFar: Tally) => void,
): Tally {
  const random = seeded(seed);
  const black: Strategy = (board) => {
    const budget = { seed: between(0, LARGEST_SEED, random), nodes: NODES_A_MOVE };
    const { move } = expertMove(
      { game: hexGame(), state: hexSetUp(board, 'second') },
      level,
      budget,
    );
    return unwrap(parseCell(board, move));
  };
  const spare: Strategy = (board) => {
    const free = emptyCells(board);
    return free[between(0, free.length - 1, random)];
  };

  const result: Tally = {
    'black-alone': { count: 0 },
    'one-each': { count: 0 },
    spare: { count: 0 },
  };
  for (let played = 0; played < pairs; played++) {
    const end = playPair(side, { black, spare, copy: reflects ? undefined : sameCell }).at(
      -1,
    ) as Pair;
    if (end.due.kind !== 'over') throw new Error('A pair of games stopped early.');
    const row = result[end.due.ending];
    row.count++;
    row.example = end;
    report?.(result);
  }
  return result;
}
