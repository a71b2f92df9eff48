// Depth-first proof-number search. It always works on the line that looks cheapest to settle.
// Each refutation comes with its carrier, which refutes every other move outside it as well.
import { carrierBefore, collectEffort, learnFrom, nodeFor, reexamine } from './examine';
import { spend } from './host';
import { Node } from './node';
import { Cells, has, plus, same } from './sets';
import { noteResult } from './traits';

/** It stays with a move until that looks this many times dearer than the next best. */
const PATIENCE: f32 = 1.8;
/** Lets a child pass a limit that it only equals, which rounding could otherwise refuse for ever. */
const ROUNDING: f32 = 1.001;
/** Only a proof may make a number zero or infinite. */
const LEAST_COST: f32 = 1e-6;
const MOST_COST: f32 = 1e30;

let isStopped = false;
let visits: u32 = 0;

/** Set by `weigh`: the slot to work on, and the cost of winning by the next best. */
let bestSlot = 0;
let runnerUp: f32 = 0;

/** The node is unsolved if the host called a stop. */
export function solve(first: Cells, second: Cells, mover: i32): Node {
  const root = nodeFor(first, second, mover);
  isStopped = !spend(collectEffort());
  search(root, Infinity, Infinity);
  return root;
}

function firstAfter(node: Node, move: i32): Cells {
  return node.mover === 0 ? plus(node.first, move) : node.first;
}

function secondAfter(node: Node, move: i32): Cells {
  return node.mover === 1 ? plus(node.second, move) : node.second;
}

/** Works until the node is solved, or one of its numbers passes its limit. */
function search(node: Node, proofLimit: f32, disproofLimit: f32): void {
  if (node.isSolved) return;
  const visitsBefore = visits;
  node.isOnPath = true;
  for (takeInResults(node); !node.isSolved; takeInResults(node)) {
    weigh(node);
    if (isStopped || node.proof > proofLimit || node.disproof > disproofLimit) break;
    const child = node.child(bestSlot);
    if (child) {
      const promise = node.promise(bestSlot);
      const toRefute = child.proof + (disproofLimit - node.disproof) / needFor(promise);
      const toWin = min(proofLimit, runnerUp * PATIENCE) * promise;
      search(child, toRefute * ROUNDING, toWin * ROUNDING);
    } else expand(node, bestSlot);
  }
  node.isOnPath = false;
  node.work += visits - visitsBefore;
  if (node.disproof === 0) learnFrom(node);
}

function expand(node: Node, slot: i32): void {
  const move = node.move(slot);
  const child = nodeFor(firstAfter(node, move), secondAfter(node, move), 1 - node.mover);
  if (!child.isSolved) weigh(child);
  node.setChild(slot, child);
  visits++;
  isStopped = !spend(collectEffort());
}

/** Settles the node if its solved children allow it, and drops the moves that they refute. */
function takeInResults(node: Node): void {
  const before = node.mustPlay;
  for (let slot = 0; slot < i32(node.count); slot++) {
    const child = node.child(slot);
    if (!child || !child.isSolved) continue;
    const move = node.move(slot);
    const carrier = carrierBefore(child, firstAfter(node, move), secondAfter(node, move));
    noteResult(node.mover, move, child.winner === node.mover);
    if (child.winner === node.mover) return node.settle(node.mover, plus(carrier, move), move);
    node.threaten(carrier);
  }
  if (same(before, node.mustPlay)) return;

  let kept = 0;
  let best: f32 = 0;
  for (let slot = 0; slot < i32(node.count); slot++) {
    if (!has(node.mustPlay, node.move(slot))) continue;
    best = max(best, node.promise(slot));
    node.fill(kept++, node.move(slot), node.promise(slot) / best, node.child(slot));
  }
  node.count = u8(kept);
  if (!kept) reexamine(node);
}

/** The chance that a move will need a refutation of its own, and not fall to another's. */
function needFor(promise: f32): f32 {
  return 0.85 + 0.15 * promise;
}

/** A win needs one move, and an unpromising one counts as dearer. A loss needs them all refuted. */
function weigh(node: Node): void {
  let proof: f32 = Infinity;
  let disproof: f32 = 0;
  runnerUp = Infinity;
  for (let slot = 0; slot < i32(node.count); slot++) {
    const child = node.child(slot);
    const promise = node.promise(slot);
    const cost = (child ? child.disproof : 1 / node.lead) / promise;
    disproof += (child ? child.proof : node.lead) * needFor(promise);
    if (cost < proof) bestSlot = slot;
    runnerUp = min(runnerUp, max(cost, proof));
    proof = min(proof, cost);
  }
  node.proof = min(max(proof, LEAST_COST), MOST_COST);
  node.disproof = min(max(disproof, LEAST_COST), MOST_COST);
}
