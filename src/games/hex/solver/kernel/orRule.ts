// Semi-connections with the same ends, and no cell common to them all, make a full connection.
import { offer } from './offers';
import { Carriers, fulls, HARD_LIMIT, semis } from './pairs';
import { and, Cells, meets, NO_CELL, or, Sets, within } from './sets';

const MOST_ORED = 5;

/** While the OR rule runs: the cells common to the semi-connections from each index on. */
const commonFrom = Sets.reserve(HARD_LIMIT);

export function addSemi(group: i32, end: i32, carrier: Cells): void {
  const known = semis(group, end);
  if (!meets(known.common, carrier)) {
    let common = carrier;
    for (let index = known.count - 1; index >= 0; index--) {
      common = and(common, known[index]);
      commonFrom[index] = common;
    }
    combine(group, end, known, 0, carrier, carrier, MOST_ORED - 1);
  }
  known.add(carrier);
}

/** Each semi-connection taken must rule out a cell that the others share. */
function combine(
  group: i32,
  end: i32,
  known: Carriers,
  start: i32,
  union: Cells,
  common: Cells,
  room: i32,
): void {
  for (let index = start; index < known.count && !meets(common, commonFrom[index]); index++) {
    const carrier = known[index];
    if (within(common, carrier)) continue;
    const wider = or(union, carrier);
    if (!meets(common, carrier)) offer(group, end, wider, NO_CELL);
    else if (room > 1 && !fulls(group, end).covers(wider)) {
      combine(group, end, known, index + 1, wider, and(common, carrier), room - 1);
    }
  }
}
