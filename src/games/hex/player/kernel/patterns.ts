// How good a move looks from its six neighbours alone. The host writes the weights.
import { reserveRow } from '../../../hex/solver/kernel/memory';
import { FIRST, rings, steps, TAKEN } from './board';

/** A table has zeros for the rings of spots that are taken. */
const TABLE = 2 * TAKEN;
/** For each colour: a table for each way that the last move can touch the spot, and one for none. */
export const weights = reserveRow<f32>(2 * 7 * TABLE);

function weightOf(colour: i32, table: i32, spot: i32): f32 {
  return weights[((colour - FIRST) * 7 + table) * TABLE + rings[spot]];
}

/** The weight of the neighbour that is this turn round from the last move. */
export function replyWeight(colour: i32, last: i32, turn: i32): f32 {
  return weightOf(colour, turn, last + steps[turn]);
}

/** About 1 for an average spot. */
export function plainWeight(colour: i32, spot: i32): f32 {
  return weightOf(colour, 6, spot);
}
