// Fills in the cells whose fate is already settled, which changes nobody's prospects.
// A cell is dead if no chain ever needs it: here, if its neighbours in a graph are all linked.
// Two cells are captured by a player who can answer in either so as to kill a stone in the other.
import { discard, empty, linksOf, place, vertices } from './graph';
import {
  and,
  any,
  BITS,
  Cells,
  has,
  lowest,
  minus,
  none,
  only,
  or,
  plus,
  rest,
  Sets,
  within,
  without,
} from './sets';

export const NOBODY = -1;

const killers = Sets.reserve(2 * BITS);
/** For each cell, the cells that are linked to all its neighbours in one graph or the other. */
export const substitutes = Sets.reserve(BITS);

/** For each cell, where a stone of this player's would leave it dead. Set by `fillIn`. */
export function killersFor(player: i32): Sets {
  return killers.from(player * BITS);
}

/** The vertices that are linked to every one of these. */
export function linkedToAll(graph: Sets, cells: Cells): Cells {
  let common = vertices();
  for (let left = cells; any(left); left = rest(left)) common = and(common, graph[lowest(left)]);
  return common;
}

/** The cells without which the others would all be linked. */
export function oddOnesOut(graph: Sets, cells: Cells): Cells {
  let suspects = and(cells, empty);
  for (let left = cells; any(left) && any(suspects); left = rest(left)) {
    const cell = lowest(left);
    const unlinked = minus(cells, graph[cell]);
    if (any(unlinked))
      suspects = and(suspects, any(rest(unlinked)) ? only(cell) : plus(unlinked, cell));
  }
  return suspects;
}

export function isDead(cell: i32): bool {
  for (let player = 0; player < 2; player++) {
    const around = without(and(linksOf(player)[cell], vertices()), cell);
    if (within(around, linkedToAll(linksOf(player), around))) return true;
  }
  return false;
}

/** Finds a cell's killers and substitutes, unless it is dead. */
function isAlive(cell: i32): bool {
  killersFor(0)[cell] = none();
  killersFor(1)[cell] = none();
  substitutes[cell] = none();
  for (let player = 0; player < 2; player++) {
    const graph = linksOf(player);
    const around = without(and(graph[cell], vertices()), cell);
    const common = linkedToAll(graph, around);
    if (within(around, common)) return false;
    const others = without(and(common, empty), cell);
    substitutes[cell] = or(substitutes[cell], others);
    killersFor(player)[cell] = or(killersFor(player)[cell], and(others, around));
    killersFor(1 - player)[cell] = or(killersFor(1 - player)[cell], oddOnesOut(graph, around));
  }
  return true;
}

/** Pairs a cell with one of those already looked at, and gives both to the player. */
function captures(player: i32, cell: i32, seen: Cells): bool {
  const killersOf = killersFor(player);
  for (let left = and(killersOf[cell], and(seen, empty)); any(left); left = rest(left)) {
    const partner = lowest(left);
    if (!has(killersOf[partner], cell)) continue;
    place(player, cell);
    place(player, partner);
    return true;
  }
  return false;
}

function isCaptured(cell: i32, seen: Cells, denied: i32): bool {
  return (denied !== 0 && captures(0, cell, seen)) || (denied !== 1 && captures(1, cell, seen));
}

/** One player, or NOBODY, is denied their captures. */
export function fillIn(denied: i32): void {
  let seen = none();
  for (let waiting = empty; any(waiting); waiting = minus(empty, seen)) {
    const cell = lowest(waiting);
    if (!isAlive(cell)) discard(cell);
    else if (!isCaptured(cell, seen, denied)) {
      seen = plus(seen, cell);
      continue;
    }
    // Only the cells near a change can have become dead or captured.
    const changed = minus(or(waiting, seen), empty);
    for (let left = changed; any(left); left = rest(left)) {
      seen = minus(seen, or(linksOf(0)[lowest(left)], linksOf(1)[lowest(left)]));
    }
    seen = and(seen, empty);
  }
}

/** Finds the killers and substitutes again, and fills nothing in. */
export function findKillers(): void {
  for (let left = empty; any(left); left = rest(left)) isAlive(lowest(left));
}
