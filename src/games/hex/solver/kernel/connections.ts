// H-search. A full connection joins its ends even if the other player moves first, using only its
// carrier. A semi-connection needs one move, its key, to become full.
//   AND: two full connections with separate carriers meet at a group (full) or a cell (semi).
//   OR: semi-connections with the same ends, and no cell common to them all, make a full one.
// One end is always a group. Between two cells only links and bridges count, which is far cheaper.
// Small carriers go first, so the first win found is a small one.
import { CAPACITY, clearAgenda, Connection, schedule, takeSmallest } from './agenda';
import { empty } from './graph';
import { bridged, groupCount, groups, layOut, near } from './layout';
import { reserveRow } from './memory';
import { isWanted, offer } from './offers';
import { addSemi } from './orRule';
import { Carriers, fulls, MOST_ENDS, semis } from './pairs';
import {
  and,
  any,
  BITS,
  Cells,
  has,
  lowest,
  meets,
  minus,
  NO_CELL,
  none,
  or,
  plus,
  rest,
  Sets,
} from './sets';

export const FAR_END = BITS + 1;

/** For each group, the cells that it is fully connected to. */
export const reach = Sets.reserve(MOST_ENDS);
/** The connections between groups that `connect` kept, in the order found. */
export const kept = reserveRow<Connection>(CAPACITY);
export let keptCount = 0;

/** Once `connect` has found a win, its carrier and key. */
export let winningCarrier = none();
export let winningKey = NO_CELL;

/**
 * Whether the player has a connection from side to side: a full one, or any if they are to move.
 * If not, `semis(0, FAR_END)` holds their threats. The game must not be over.
 */
export function connect(player: i32, isToMove: bool): bool {
  prepare(player);
  keptCount = 0;
  while (true) {
    const found = takeSmallest();
    if (!found) return false;
    const group = found.group;
    const end = found.end;
    const carrier = found.carrier;
    if (!isWanted(group, end, carrier, found.key)) continue;
    if (end >= BITS) kept[keptCount++] = found;
    const isFull = found.key === NO_CELL;
    if (group === 0 && end === FAR_END && (isFull || isToMove)) {
      winningCarrier = carrier;
      winningKey = found.key;
      return true;
    }
    if (isFull) addFull(group, end, carrier);
    else addSemi(group, end, carrier);
  }
}

function prepare(player: i32): void {
  layOut(player);
  clearAgenda();
  for (let group = 0; group < groupCount; group++) {
    reach[group] = none();
    for (let left = empty; any(left); left = rest(left)) forget(group, lowest(left));
    for (let other = group + 1; other < groupCount; other++) forget(group, BITS + other);
    for (let left = groups[group]; any(left); left = rest(left))
      schedule(group, lowest(left), none(), NO_CELL);
  }
}

function forget(group: i32, end: i32): void {
  fulls(group, end).clear();
  semis(group, end).clear();
}

function between(group: i32, other: i32): Carriers {
  return fulls(min(group, other), BITS + max(group, other));
}

/** The AND rule, with each of a list of carriers in turn. */
function join(group: i32, end: i32, carrier: Cells, others: Carriers, key: i32): void {
  if (meets(others.common, carrier) && others.count) return;
  const isReversed = end >= BITS && end - BITS < group;
  const from = isReversed ? end - BITS : group;
  const to = isReversed ? BITS + group : end;
  const needed = end < BITS ? plus(carrier, end) : carrier;
  for (let index = 0; index < others.count; index++) {
    if (!meets(others[index], needed)) offer(from, to, or(carrier, others[index]), key);
  }
}

function addFull(group: i32, end: i32, carrier: Cells): void {
  fulls(group, end).add(carrier);
  if (end >= BITS) {
    extendThrough(group, end - BITS, carrier);
    extendThrough(end - BITS, group, carrier);
    return;
  }
  reach[group] = plus(reach[group], end);
  stepFrom(group, end, carrier);
  for (let other = 0; other < groupCount; other++) {
    if (other === group) continue;
    if (has(reach[other], end))
      join(group, BITS + other, plus(carrier, end), fulls(other, end), end);
    if (group < 2 || has(groups[other], end)) continue;
    join(other, end, carrier, between(group, other), NO_CELL);
  }
}

/** Carries a connection between two groups on to whatever the second is connected to. */
function extendThrough(group: i32, middle: i32, carrier: Cells): void {
  if (middle < 2) return;
  for (let left = minus(reach[middle], or(carrier, groups[group])); any(left); left = rest(left)) {
    join(group, lowest(left), carrier, fulls(middle, lowest(left)), NO_CELL);
  }
  for (let other = 0; other < groupCount; other++) {
    if (other !== group && other !== middle)
      join(group, BITS + other, carrier, between(middle, other), NO_CELL);
  }
}

/** With a stone on a cell that it reaches, a group would reach one link or one bridge further. */
function stepFrom(group: i32, key: i32, carrier: Cells): void {
  const used = plus(carrier, key);
  const pointless = or(used, groups[group]);
  for (let left = minus(near[key], pointless); any(left); left = rest(left))
    offer(group, lowest(left), used, key);
  for (let left = minus(bridged[key], pointless); any(left); left = rest(left)) {
    const end = lowest(left);
    const shared = minus(and(near[key], near[end]), pointless);
    for (let ways = shared; any(rest(ways)); ways = rest(ways)) {
      offer(group, end, plus(plus(used, lowest(ways)), lowest(rest(ways))), key);
    }
  }
}
