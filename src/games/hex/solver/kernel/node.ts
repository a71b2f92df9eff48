import { and, Cells, minus, or, within } from './sets';

/** How many moves a node lists at a time. */
export const SLOTS = 12;
/** Its fields, then for each slot a child of 4 bytes, a promise of 2 and a move of 1. */
export const NODE_BYTES = offsetof<Node>() + 7 * SLOTS;
const FULL_PROMISE: f32 = 65535;

/** A position that has been filled in, and what the search knows of it. */
@unmanaged
export class Node {
  /** Each player's stones. A dead cell is in both sets. */
  first!: Cells;
  second!: Cells;
  /** The moves that no threat so far has ruled out. */
  mustPlay!: Cells;
  /** The cells that those threats need. Once the node is solved, the carrier of the win. */
  carrier!: Cells;
  /** Guesses at the work of proving a win for the mover, and a loss. Zero once proved. */
  proof!: f32;
  disproof!: f32;
  /** How many positions have been visited below it. Zero once the table has forgotten it. */
  work!: u32;
  next!: Node | null;
  mover!: u8;
  winningMove!: u8;
  isOnPath!: bool;
  /** How many slots hold a move, the most promising first. */
  count!: u8;
  /** Above 1 where the mover seems to be ahead. */
  lead!: f32;

  @inline get isSolved(): bool {
    return this.proof === 0 || this.disproof === 0;
  }

  @inline get winner(): i32 {
    return this.proof === 0 ? this.mover : 1 - this.mover;
  }

  /** Without the dead cells. */
  @inline stonesOf(player: i32): Cells {
    return player === 0 ? minus(this.first, this.second) : minus(this.second, this.first);
  }

  settle(winner: i32, carrier: Cells, move: i32): void {
    this.proof = winner === this.mover ? 0 : Infinity;
    this.disproof = winner === this.mover ? Infinity : 0;
    this.carrier = carrier;
    this.winningMove = u8(move);
    this.count = 0;
  }

  /** Takes in a way for the other player to win, which the mover must play inside. */
  threaten(carrier: Cells): void {
    if (within(this.mustPlay, carrier)) return;
    this.mustPlay = and(this.mustPlay, carrier);
    this.carrier = or(this.carrier, carrier);
  }

  @inline child(slot: i32): Node | null {
    return load<Node | null>(this.slots + 4 * slot);
  }

  /** From 0 to 1, as a share of the first slot's. */
  @inline promise(slot: i32): f32 {
    return f32(load<u16>(this.slots + 4 * SLOTS + 2 * slot)) / FULL_PROMISE;
  }

  @inline move(slot: i32): i32 {
    return load<u8>(this.slots + 6 * SLOTS + slot);
  }

  @inline setChild(slot: i32, child: Node | null): void {
    store<Node | null>(this.slots + 4 * slot, child);
  }

  fill(slot: i32, move: i32, promise: f32, child: Node | null): void {
    this.setChild(slot, child);
    store<u16>(
      this.slots + 4 * SLOTS + 2 * slot,
      u16(Mathf.max(1, nearest(promise * FULL_PROMISE))),
    );
    store<u8>(this.slots + 6 * SLOTS + slot, move);
  }

  @inline private get slots(): usize {
    return changetype<usize>(this) + offsetof<Node>();
  }
}
