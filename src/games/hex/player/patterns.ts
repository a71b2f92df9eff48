// A pattern is the six neighbours of an empty cell, in order round it: "x" for the mover's stone or
// side, "o" for the other player's, "O" for the stone just played, and "." for an empty cell.
// So "xOx..." saves a bridge. Turning or reflecting a pattern does not change its weight.
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import type { Board } from '../board.ts';
import { COLOURS, createGrid, EMPTY } from '../solver/grid.ts';

export type Weights = Readonly<Record<string, number>>;

/** The layout of the tables in kernel/patterns.ts. */
const TABLE = 2048;
const TABLES_PER_COLOUR = 7;
const RINGS = 3 ** 6;
/** A search weighs other replies too, but a playout that drops bridges misjudges every chain. */
const URGENCY_OF_BRIDGES = 5;

/** Gives the pattern of any empty cell, in the first of its readings. */
export function patternsOn(board: Board, next: Seat, last?: number): (cell: number) => string {
  const { stones, spots, cellAt, steps } = createGrid(board);
  function markAt(spot: number): string {
    if (stones[spot] === EMPTY) return '.';
    return stones[spot] === COLOURS[next] ? 'x' : cellAt[spot] === last ? 'O' : 'o';
  }
  return (cell) => {
    const marks = [...steps].map((step) => markAt((spots[cell] as number) + step));
    return readingsOf(marks.join('')).sort()[0] as string;
  };
}

/** The twelve ways to read a pattern. */
function readingsOf(pattern: string): string[] {
  return [pattern, [...pattern].reverse().join('')].flatMap((way) =>
    indices(6).map((turn) => way.slice(turn) + way.slice(0, turn)),
  );
}

/** A pattern that is not listed has the weight 1. */
export function writeWeights(tables: Float32Array, weights: Weights): void {
  for (const mover of Object.values(COLOURS)) {
    const startOf = (table: number): number => ((mover - 1) * TABLES_PER_COLOUR + table) * TABLE;
    const digits: Record<string, number> = { '.': EMPTY, x: mover, o: 3 - mover, O: 3 - mover };
    for (const table of indices(TABLES_PER_COLOUR))
      tables.fill(1, startOf(table), startOf(table) + RINGS);
    for (const [pattern, weight] of Object.entries(weights)) {
      const urgency = (pattern + pattern).includes('xOx') ? URGENCY_OF_BRIDGES : 1;
      for (const reading of readingsOf(pattern)) {
        const ring = [...reading].reduceRight((sum, mark) => 3 * sum + (digits[mark] as number), 0);
        // The kernel looks from the last move to the cell, which is half a turn round.
        const lastTurn = reading.indexOf('O');
        tables[startOf(lastTurn < 0 ? 6 : (lastTurn + 3) % 6) + ring] = weight * urgency;
      }
    }
  }
}
