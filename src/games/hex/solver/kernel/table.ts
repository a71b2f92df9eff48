// The transposition table: a node for each position, found by its stones and never by a hash alone.
// It grows as it is used. When full, it forgets the nodes that took least work.
import { reserve, reserveRow } from './memory';
import { Node, NODE_BYTES } from './node';
import { Cells, same } from './sets';

/** With the buckets and everything else, this stays under 256 MB. */
const MOST_NODES = 1_300_000;
const NODES_PER_BLOCK = 4096;
const FEWEST_BUCKETS = 1 << 8;
const MOST_BUCKETS = 1 << 21;

const buckets = reserveRow<Node | null>(MOST_BUCKETS);
let bucketCount = 0;
/** The nodes lie in one run, so nothing else may reserve memory once a search has begun. */
let start: usize = 0;
let reserved = 0;
let used = 0;
let limit = 0;
let spare: Node | null = null;

function nodeAt(index: i32): Node {
  return changetype<Node>(start + usize(index) * NODE_BYTES);
}

export function clearTable(mostNodes: i32): void {
  limit = min(mostNodes, MOST_NODES);
  used = 0;
  rehash(FEWEST_BUCKETS);
}

function bucketOf(first: Cells, second: Cells): i32 {
  let hash = mix(0, i64x2.extract_lane(first, 0));
  hash = mix(hash, i64x2.extract_lane(first, 1));
  hash = mix(hash, i64x2.extract_lane(second, 0));
  hash = mix(hash, i64x2.extract_lane(second, 1));
  return i32(mix(hash, 0) >>> 40) & (bucketCount - 1);
}

function mix(hash: u64, word: u64): u64 {
  const GOLDEN_RATIO = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  return (hash ^ (hash >>> 32) ^ word) * GOLDEN_RATIO;
}

export function findNode(first: Cells, second: Cells, mover: i32): Node | null {
  let node = buckets[bucketOf(first, second)];
  while (node && !(same(node.first, first) && same(node.second, second) && node.mover === mover)) {
    node = node.next;
  }
  return node;
}

export function addNode(first: Cells, second: Cells, mover: i32): Node {
  if (used > bucketCount) rehash(2 * bucketCount);
  if (!spare && !hasRoom()) forgetCheapNodes();
  const reused = spare;
  const node = reused ? reused : nodeAt(used++);
  if (reused) spare = reused.next;
  node.first = first;
  node.second = second;
  node.mover = u8(mover);
  node.work = 1;
  node.count = 0;
  node.isOnPath = false;
  file(node);
  return node;
}

function file(node: Node): void {
  const bucket = bucketOf(node.first, node.second);
  node.next = buckets[bucket];
  buckets[bucket] = node;
}

/** A device may refuse more memory well before the limit. */
function hasRoom(): bool {
  if (used === limit) return false;
  if (used < reserved) return true;
  const block = reserve(NODES_PER_BLOCK * i32(NODE_BYTES));
  if (!block) return false;
  if (!start) start = block;
  reserved += NODES_PER_BLOCK;
  return true;
}

/** Also gathers the forgotten nodes, for use again. */
function rehash(count: i32): void {
  bucketCount = count;
  buckets.clear(count);
  spare = null;
  for (let index = 0; index < used; index++) {
    const node = nodeAt(index);
    if (node.work) file(node);
    else {
      node.next = spare;
      spare = node;
    }
  }
}

function forgetCheapNodes(): void {
  for (let cheap: u32 = 1, forgotten = 0; forgotten < used / 3; cheap *= 2) {
    for (let index = 0; index < used; index++) {
      const node = nodeAt(index);
      if (!node.work || node.work > cheap || node.isOnPath) continue;
      node.work = 0;
      forgotten++;
    }
  }
  for (let index = 0; index < used; index++) {
    const node = nodeAt(index);
    for (let slot = 0; slot < i32(node.count); slot++) {
      const child = node.child(slot);
      if (child && !child.work) node.setChild(slot, null);
    }
  }
  rehash(bucketCount);
}
