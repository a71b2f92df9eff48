// The position being looked at, as one graph for each player. The vertices are the empty cells and
// the player's two sides. Two are linked if they touch, or touch the same group of the player's.
// The kernel knows no geometry: the caller says which cells touch, and which groups it starts with.
import { reserveRow } from './memory';
import {
  and,
  any,
  BITS,
  bothSides,
  Cells,
  FAR_SIDE,
  has,
  lowest,
  minus,
  NEAR_SIDE,
  none,
  only,
  or,
  plus,
  rest,
  Sets,
  without,
} from './sets';

export const MOST_GROUPS = 384;

export const touching = Sets.reserve(BITS);
/** The cells round each group that is there from the start. A player's first two are the sides. */
const firstGroups = Sets.reserve(2 * MOST_GROUPS);
const firstGroupCount = reserveRow<i32>(2);
const firstLinks = Sets.reserve(2 * BITS);
let allCells = none();

/** Each player's stones. A dead cell is in both sets, and in neither graph. */
export const stones = Sets.reserve(2);
export let empty = none();
const links = Sets.reserve(2 * BITS);

/** A vertex is linked to itself. Cells that have been filled linger here: mask with `vertices`. */
export function linksOf(player: i32): Sets {
  return links.from(player * BITS);
}

export function vertices(): Cells {
  return or(empty, bothSides());
}

export function clearBoard(): void {
  allCells = none();
  firstGroupCount.clear(2);
  for (let index = 0; index < 2 * BITS; index++) firstLinks[index] = only(index % BITS);
}

export function addCell(cell: i32, neighbours: Cells): void {
  allCells = plus(allCells, cell);
  touching[cell] = neighbours;
  firstLinks[cell] = plus(neighbours, cell);
  firstLinks[BITS + cell] = plus(neighbours, cell);
}

/** After all the cells. */
export function addGroup(player: i32, around: Cells): void {
  const index = firstGroupCount[player];
  firstGroupCount[player] = index + 1;
  firstGroups[player * MOST_GROUPS + index] = around;
  linkAll(firstLinks.from(player * BITS), index < 2 ? plus(around, NEAR_SIDE + index) : around);
}

export function linkAll(graph: Sets, clique: Cells): void {
  for (let left = clique; any(left); left = rest(left)) {
    const cell = lowest(left);
    graph[cell] = or(graph[cell], clique);
  }
}

export function setPosition(first: Cells, second: Cells): void {
  stones[0] = first;
  stones[1] = second;
  empty = minus(allCells, or(first, second));
  memory.copy(changetype<usize>(links), changetype<usize>(firstLinks), (2 * BITS) << 4);
  for (let player = 0; player < 2; player++) {
    const graph = linksOf(player);
    for (let left = liveStones(player); any(left); left = rest(left)) {
      linkAll(graph, and(graph[lowest(left)], or(vertices(), rest(left))));
    }
  }
}

function liveStones(player: i32): Cells {
  return and(allCells, minus(stones[player], stones[1 - player]));
}

export function place(player: i32, cell: i32): void {
  stones[player] = plus(stones[player], cell);
  empty = without(empty, cell);
  linkAll(linksOf(player), and(linksOf(player)[cell], vertices()));
}

export function discard(cell: i32): void {
  stones[0] = plus(stones[0], cell);
  stones[1] = plus(stones[1], cell);
  empty = without(empty, cell);
}

export function isJoined(player: i32): bool {
  return has(linksOf(player)[NEAR_SIDE], FAR_SIDE);
}

/** Lists the empty cells round each group, sides first, and counts them. The game must not be over. */
export function findGroups(player: i32, groups: Sets): i32 {
  let count = firstGroupCount[player];
  for (let index = 0; index < count; index++)
    groups[index] = firstGroups[player * MOST_GROUPS + index];
  for (let left = liveStones(player); any(left); left = rest(left)) {
    const stone = lowest(left);
    let around = touching[stone];
    for (let index = count - 1; index >= 2; index--) {
      if (!has(groups[index], stone)) continue;
      around = or(around, groups[index]);
      groups[index] = groups[--count];
    }
    const home = has(groups[0], stone) ? 0 : has(groups[1], stone) ? 1 : count++;
    groups[home] = home < 2 ? or(groups[home], around) : around;
  }
  for (let index = 0; index < count; index++) groups[index] = and(groups[index], empty);
  return count;
}
