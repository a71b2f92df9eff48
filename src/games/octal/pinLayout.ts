// Pins stay where they stood, so a row's place is found by replaying the cuts.
import type { Move } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { parseCut, type Cut } from './cuts.ts';
import type { Piles } from '../common/piles.ts';

/** The pins of each row that stands now, numbered through all the rows at the start. */
export function standingPins(start: Piles, moves: readonly Move[]): number[][] {
  let pin = 0;
  const rows = start.map((size) => indices(Number(size)).map(() => pin++));
  for (const move of moves) {
    const { row, take, left } = parseCut(move) as Cut;
    const pins = rows[row] as number[];
    const parts = [pins.slice(0, Number(left)), pins.slice(Number(left + take))];
    rows.splice(row, 1, ...parts.filter((part) => part.length > 0));
  }
  return rows;
}

/** The cut that takes just these pins, if they stand side by side in one row. */
export function cutThrough(rows: readonly number[][], marked: readonly number[]): Cut | undefined {
  const [first, last] = [Math.min(...marked), Math.max(...marked)];
  const row = rows.findIndex((pins) => pins.includes(first) && pins.includes(last));
  if (row < 0 || last - first + 1 !== marked.length) return undefined;
  return { row, take: BigInt(marked.length), left: BigInt(rows[row]?.indexOf(first) ?? 0) };
}
