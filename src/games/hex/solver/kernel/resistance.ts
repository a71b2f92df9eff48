// Judges moves by treating a player's graph as a circuit between their sides. This is only a guess,
// used to choose what to try first. Call it straight after `connect`.
import { reach } from './connections';
import { empty } from './graph';
import { groupCount, groups, near } from './layout';
import { reserveRow } from './memory';
import { any, BITS, Cells, has, lowest, rest } from './sets';

/** Conductances, where a link between two cells has 1. */
const TOUCHING_SIDE: f32 = 2.7;
const REACHING_SIDE: f32 = 1.7;
const REACHING_GROUP: f32 = 0.18;
/** Keeps a cell that is cut off from making the equations singular. */
const LEAK: f32 = 0.0001;

const cellAt = reserveRow<i32>(BITS);
const indexOf = reserveRow<i32>(BITS);
/** Conductances between cells, below the diagonal, and a copy to eliminate in. */
const wires = reserveRow<f32>(BITS * BITS);
const reduced = reserveRow<f32>(BITS * BITS);
const toNear = reserveRow<f32>(BITS);
const toFar = reserveRow<f32>(BITS);
/** While cells are taken out: the conductance from the near side, to both sides, and to everything. */
const fed = reserveRow<f32>(BITS);
const grounded = reserveRow<f32>(BITS);
const totals = reserveRow<f32>(BITS);
const voltage = reserveRow<f32>(BITS);
const passing = reserveRow<f32>(BITS);
let count = 0;
let stride = 0;

/** Returns the conductance from side to side. */
export function runCircuit(): f32 {
  wire();
  findVoltages();
  let total: f32 = LEAK;
  for (let row = 0; row < count; row++) {
    const level = voltage[row];
    let sum = toNear[row] * (1 - level) + toFar[row] * level;
    for (let column = 0; column < row; column++) {
      const current = wires[row * stride + column] * abs(level - voltage[column]);
      sum += current;
      passing[column] += current;
    }
    passing[row] = sum;
    total += toFar[row] * level;
  }
  for (let row = 0; row < count; row++) passing[row] /= 2 * total;
  return total;
}

/** The share of all the current that passes through a cell. */
export function currentAt(cell: i32): f32 {
  return passing[indexOf[cell]];
}

function wire(): void {
  count = 0;
  for (let left = empty; any(left); left = rest(left)) {
    indexOf[lowest(left)] = count;
    cellAt[count++] = lowest(left);
  }
  stride = (count + 3) & ~3;
  wires.clear(count * stride);
  for (let row = 0; row < count; row++) {
    const cell = cellAt[row];
    toNear[row] = has(groups[0], cell) ? TOUCHING_SIDE : has(reach[0], cell) ? REACHING_SIDE : 0;
    toFar[row] = has(groups[1], cell) ? TOUCHING_SIDE : has(reach[1], cell) ? REACHING_SIDE : 0;
    for (let group = 2; group < groupCount; group++) {
      if (has(groups[group], cell)) solder(row, reach[group], REACHING_GROUP);
      else if (has(reach[group], cell)) solder(row, groups[group], REACHING_GROUP);
    }
    solder(row, near[cell], 1);
  }
}

function solder(row: i32, cells: Cells, conductance: f32): void {
  for (let left = cells; any(left); left = rest(left)) {
    const column = indexOf[lowest(left)];
    if (column >= row) return;
    wires[row * stride + column] = conductance;
  }
}

/** Takes the cells out one at a time, wiring their neighbours together, and then puts them back. */
function findVoltages(): void {
  const base = changetype<usize>(reduced);
  memory.copy(base, changetype<usize>(wires), (count * stride) << 2);
  for (let row = 0; row < count; row++) {
    fed[row] = toNear[row];
    grounded[row] = toNear[row] + toFar[row] + LEAK;
  }
  for (let row = count - 1; row >= 0; row--) {
    let total = grounded[row];
    for (let column = 0; column < row; column++) total += reduced[row * stride + column];
    totals[row] = total;
    for (let other = 0; other < row; other++) {
      if (reduced[row * stride + other] === 0) continue;
      const share = reduced[row * stride + other] / total;
      fed[other] += share * fed[row];
      grounded[other] += share * grounded[row];
      const from = base + ((row * stride) << 2);
      const to = base + ((other * stride) << 2);
      for (let at = 0; at < other << 2; at += 16) {
        v128.store(
          to + at,
          f32x4.add(v128.load(to + at), f32x4.mul(f32x4.splat(share), v128.load(from + at))),
        );
      }
    }
  }
  for (let row = 0; row < count; row++) {
    let sum = fed[row];
    for (let column = 0; column < row; column++)
      sum += reduced[row * stride + column] * voltage[column];
    voltage[row] = sum / totals[row];
  }
}
