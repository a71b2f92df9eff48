// Proofs that have been found, cut down to the stones and cells that they need, so that they can be
// recognised in other positions. Each says: with these stones, and this carrier free, the player
// wins even moving second. So with one stone missing, the player wins by moving first.
import { isDead } from './fillIn';
import { setPosition } from './graph';
import { reserveRow } from './memory';
import { Node } from './node';
import { any, Cells, lowest, meets, minus, NO_CELL, or, rest, Sets, without } from './sets';

/** For each player. A newer proof takes the place of the oldest. */
const KEPT = 1 << 11;

const neededStones = Sets.reserve(2 * KEPT);
/** The stones and the carrier together. */
const neededCells = Sets.reserve(2 * KEPT);
const counts = reserveRow<i32>(2);

export function clearProofs(): void {
  counts.clear(2);
}

export function remember(winner: i32, stones: Cells, carrier: Cells): void {
  let needed = stones;
  for (let left = stones; any(left); left = rest(left)) {
    const fewer = without(needed, lowest(left));
    const conceded = v128.not(or(needed, carrier));
    setPosition(winner === 0 ? fewer : conceded, winner === 0 ? conceded : fewer);
    if (isDead(lowest(left))) needed = fewer;
  }
  const index = winner * KEPT + (counts[winner]++ & (KEPT - 1));
  neededStones[index] = needed;
  neededCells[index] = or(needed, carrier);
}

/** Applies the player's proofs to a node, the newest first. A dead cell counts as anybody's stone. */
export function recognise(node: Node, player: i32): void {
  const own = player === 0 ? node.first : node.second;
  const blocked = node.stonesOf(1 - player);
  const oldest = max(0, counts[player] - KEPT);
  for (let number = counts[player] - 1; number >= oldest; number--) {
    const index = player * KEPT + (number & (KEPT - 1));
    if (meets(neededCells[index], blocked)) continue;
    const missing = minus(neededStones[index], own);
    if (any(rest(missing))) continue;

    const carrier = minus(neededCells[index], own);
    if (!any(missing)) return node.settle(player, carrier, NO_CELL);
    if (player === node.mover) return node.settle(player, carrier, lowest(missing));
    node.threaten(carrier);
    if (!any(node.mustPlay)) return node.settle(player, node.carrier, NO_CELL);
  }
}
