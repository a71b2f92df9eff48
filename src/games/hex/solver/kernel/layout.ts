// Where H-search starts from: one player's groups, and the links and bridges between empty cells.
import { empty, findGroups, linkAll, MOST_GROUPS, touching } from './graph';
import { MOST_ENDS } from './pairs';
import { and, any, BITS, lowest, minus, none, or, rest, Sets, without } from './sets';

/** The empty cells round each group. Groups 0 and 1 are the sides. */
export const groups = Sets.reserve(MOST_GROUPS);
export let groupCount = 0;
/** For each cell, the cells linked to it other than by way of a side. */
export const near = Sets.reserve(BITS);
/** For each cell, the cells that share two such neighbours with it. */
export const bridged = Sets.reserve(BITS);

export function layOut(player: i32): void {
  for (let left = empty; any(left); left = rest(left))
    near[lowest(left)] = and(touching[lowest(left)], empty);
  const count = findGroups(player, groups);
  groupCount = 2;
  for (let group = 2; group < count; group++) {
    const around = groups[group];
    linkAll(near, around);
    if (any(rest(around)) && groupCount < MOST_ENDS) groups[groupCount++] = around;
  }
  for (let left = empty; any(left); left = rest(left)) {
    const cell = lowest(left);
    const around = without(near[cell], cell);
    let once = none();
    let twice = none();
    for (let others = around; any(others); others = rest(others)) {
      const beyond = near[lowest(others)];
      twice = or(twice, and(once, beyond));
      once = or(once, beyond);
    }
    near[cell] = around;
    bridged[cell] = without(minus(twice, around), cell);
  }
}
