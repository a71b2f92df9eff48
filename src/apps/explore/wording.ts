import { withCommas } from '#engine/words.ts';
import type { Option } from '#engine/sequences/rule.ts';
import type { Study } from './study.ts';

export function valuesInWords(count: number): string {
  return `${withCommas(count)} ${count === 1 ? 'value' : 'values'}`;
}

/** How sure we are, and of what. */
export function headline({ rule, values, proved, seen }: Study): [string, string] {
  if (rule.unequal) return ['An open question', 'Do these values ever repeat?'];
  const period = proved ?? seen;
  if (!period) return ['No repeat seen', `None shows in ${valuesInWords(values.length)}.`];
  return [
    proved ? 'Proved' : 'Seen so far, not proved',
    `Period ${withCommas(period.length)}, from pile ${withCommas(period.from)}.`,
  ];
}

export function optionInWords({ take, leaves }: Option): string {
  const left = leaves.map(withCommas).join(' and ') || 'nothing';
  return take === 0 ? `Split into ${left}` : `Take ${take}, leave ${left}`;
}

/** Why a mex is what it is. */
export function mexInWords(value: number, hasMoves: boolean): string {
  if (!hasMoves) return 'It has no move, so nothing is reached, and the mex is 0.';
  if (value === 0) return 'No move reaches 0, so the mex is 0.';
  const below = ['0', '0 and 1', '0, 1 and 2'][value - 1] ?? `every value from 0 to ${value - 1}`;
  return `Its moves reach ${below}, but not ${value}. So the mex is ${value}.`;
}

// The moves from one pile, and the values that they reach.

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
