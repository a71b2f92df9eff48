// The moves from one pile, and the values that they reach.
import type { Option } from '#engine/sequences/rule.ts';
import type { Study } from './study.ts';

export interface Reached {
  readonly value: number;
  readonly moves: number;
  readonly example: Option;
}

export function valueLeft({ values }: Study, { leaves }: Option): number {
  return leaves.reduce((sum, size) => sum ^ (values[size] as number), 0);
}

/** In rising order of value. There can be millions of moves, so it counts without listing them. */
export function valuesReached({ rule, values }: Study, size: number): Reached[] {
  const reached: { value: number; moves: number; example: Option }[] = [];
  function note(value: number, take: number, one: number, other: number): void {
    const row = reached[value];
    if (row) row.moves++;
    else
      reached[value] = { value, moves: 1, example: { take, leaves: [one, other].filter(Boolean) } };
  }
  for (const { take, leavesNone, leavesOne, leavesTwo } of rule.removals) {
    const rest = size - take;
    if (rest === 0 && leavesNone) note(0, take, 0, 0);
    if (rest > 0 && leavesOne) note(values[rest] as number, take, rest, 0);
    const most = leavesTwo ? (rest - (rule.unequal ? 1 : 0)) >> 1 : 0;
    for (let small = 1; small <= most; small++) {
      note((values[small] as number) ^ (values[rest - small] as number), take, small, rest - small);
    }
  }
  return Object.values(reached);
}
