// Guesses how good each move is, from what it would do for each player. Only speed depends on it.
// The weights were fitted to make the search short on random 7×7 and 8×8 positions.
import { reach } from './connections';
import { empty, touching } from './graph';
import { capturedBy } from './inferior';
import { groupCount, groups, near } from './layout';
import { reserveRow } from './memory';
import { fulls, semis } from './pairs';
import { currentAt } from './resistance';
import { and, any, BITS, Cells, has, lowest, none, or, rest, size } from './sets';

/** The logarithm of each move's promise. */
export const scores = reserveRow<f32>(BITS);

/** For each player and cell, how often a move there has lately been settled, and has won. */
const tries = reserveRow<f32>(2 * BITS);
const wins = reserveRow<f32>(2 * BITS);
const FADING: f32 = 0.95;

export function clearHistory(): void {
  tries.clear(2 * BITS);
  wins.clear(2 * BITS);
}

export function noteResult(mover: i32, move: i32, hasWon: bool): void {
  const index = mover * BITS + move;
  tries[index] = tries[index] * FADING + 1;
  wins[index] = wins[index] * FADING + f32(hasWon);
}

/** Starts the scores, from what does not depend on either player's connections. */
export function startScores(mover: i32, moves: Cells): void {
  for (let left = moves; any(left); left = rest(left)) {
    const cell = lowest(left);
    const winRate = (wins[mover * BITS + cell] + 1) / (tries[mover * BITS + cell] + 3);
    scores[cell] = 0.74 * Mathf.log(winRate) + 0.15 * f32(size(and(touching[cell], empty)));
  }
}

/** The cells without which two of the player's groups would lose their connection. */
function weakPoints(): Cells {
  let cells = none();
  for (let group = 2; group < groupCount; group++) {
    for (let other = 0; other < group; other++) {
      const known = fulls(other, BITS + group);
      if (known.count) cells = or(cells, known.common);
    }
  }
  return cells;
}

/** A trait has one weight where the mover gains it, and another where the move denies it. */
function weighed(trait: f32, isMover: bool, gained: f32, denied: f32): f32 {
  return trait * (isMover ? gained : denied);
}

/** Call it straight after `connect` and `runCircuit` for the same player. */
export function addScores(player: i32, isMover: bool, moves: Cells): void {
  const weak = weakPoints();
  for (let left = moves; any(left); left = rest(left)) {
    const cell = lowest(left);
    const reachesSide = has(or(reach[0], reach[1]), cell);
    const nearsBothSides =
      (has(reach[0], cell) || semis(0, cell).count > 0) &&
      (has(reach[1], cell) || semis(1, cell).count > 0);
    let groupsTouched = 0;
    let groupsReached = 0;
    for (let group = 2; group < groupCount; group++) {
      if (has(groups[group], cell)) groupsTouched++;
      else if (has(reach[group], cell)) groupsReached++;
    }
    scores[cell] +=
      weighed(Mathf.log(currentAt(cell) + 0.02), isMover, 0.9, 1.05) +
      weighed(Mathf.log(f32(size(near[cell]) + 1)), isMover, 0.51, 0.62) +
      weighed(f32(has(or(groups[0], groups[1]), cell)), isMover, 0.8, 0.52) +
      weighed(f32(reachesSide), isMover, 1.49, 0.26) +
      weighed(f32(nearsBothSides && reachesSide), isMover, 1.15, 0.12) +
      weighed(f32(nearsBothSides && !reachesSide), isMover, 0.55, 0.32) +
      weighed(f32(any(capturedBy(player, cell))), isMover, 1.29, 0.48) +
      weighed(f32(groupsTouched), isMover, 0.62, 0.13) +
      weighed(f32(groupsReached), isMover, 0.16, 0.19) +
      weighed(f32(has(weak, cell)), isMover, -0.12, 0.42);
  }
}
