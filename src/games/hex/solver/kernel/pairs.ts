// What is known of the connections between a group and a cell, or between two groups.
import { reserve } from './memory';
import { and, BITS, Cells, Sets, within } from './sets';

/** Groups past this many still link the cells round them, but are not ends of connections. */
export const MOST_ENDS = 32;
export const HARD_LIMIT = 24;

/** The carriers that have been kept for one pair of ends. */
@unmanaged
export class Carriers {
  /** The cells that are in all of them. */
  common!: Cells;
  count!: i32;

  @inline @operator('[]') get(index: i32): Cells {
    return changetype<Sets>(this)[index + 2];
  }

  @inline clear(): void {
    this.count = 0;
    this.common = i64x2(-1, -1);
  }

  @inline covers(carrier: Cells): bool {
    if (!within(this.common, carrier)) return false;
    for (let index = 0, count = this.count; index < count; index++) {
      if (within(this[index], carrier)) return true;
    }
    return false;
  }

  /** Past the soft limit, a carrier must avoid a cell that all the others need. */
  @inline wants(carrier: Cells, softLimit: i32): bool {
    const count = this.count;
    if (!within(this.common, carrier)) return count < HARD_LIMIT;
    return count < softLimit && !this.covers(carrier);
  }

  @inline add(carrier: Cells): void {
    changetype<Sets>(this)[this.count++ + 2] = carrier;
    this.common = and(this.common, carrier);
  }
}

const LIST_BYTES = (HARD_LIMIT + 2) << 4;
const lists = reserve(MOST_ENDS * (BITS + MOST_ENDS) * 2 * LIST_BYTES);

/** Between two groups, the lower must come first. */
export function fulls(group: i32, end: i32): Carriers {
  return changetype<Carriers>(lists + (group * (BITS + MOST_ENDS) + end) * 2 * LIST_BYTES);
}

export function semis(group: i32, end: i32): Carriers {
  return changetype<Carriers>(changetype<usize>(fulls(group, end)) + LIST_BYTES);
}
