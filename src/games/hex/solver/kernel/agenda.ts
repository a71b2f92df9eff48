// Connections that wait to be looked at, the smallest carrier first.
import { reserve, reserveRow } from './memory';
import { BITS, Cells, size } from './sets';

export const CAPACITY = 1 << 15;

@unmanaged
export class Connection {
  /** The empty cells that it needs. */
  carrier!: Cells;
  next!: Connection | null;
  /** One end is a group. */
  group!: i32;
  /** The other is a cell, or BITS plus a group. */
  end!: i32;
  /** The move that a semi-connection needs first, or NO_CELL for a full one. */
  key!: i32;
}

const store = reserve(CAPACITY * offsetof<Connection>());
const bySize = reserveRow<Connection | null>(BITS);
let smallest = 0;
/** How many have been added. */
export let added = 0;

export function clearAgenda(): void {
  bySize.clear(BITS);
  smallest = BITS;
  added = 0;
}

/** A full agenda takes no more, which loses connections but never invents one. */
export function schedule(group: i32, end: i32, carrier: Cells, key: i32): void {
  if (added === CAPACITY) return;
  const connection = changetype<Connection>(store + added++ * offsetof<Connection>());
  const cells = size(carrier);
  connection.carrier = carrier;
  connection.group = group;
  connection.end = end;
  connection.key = key;
  connection.next = bySize[cells];
  bySize[cells] = connection;
  smallest = min(smallest, cells);
}

export function takeSmallest(): Connection | null {
  for (; smallest < BITS; smallest++) {
    const connection = bySize[smallest];
    if (!connection) continue;
    bySize[smallest] = connection.next;
    return connection;
  }
  return null;
}
