// Which new connections are worth a place on the agenda.
import { schedule } from './agenda';
import { fulls, semis } from './pairs';
import { BITS, Cells, NO_CELL } from './sets';

/** Soft limits on the carriers kept for a pair of ends. More prove more, but take longer. */
const FULLS_KEPT = 4;
const SEMIS_KEPT_TO_CELL = 12;
const SEMIS_KEPT_TO_GROUP = 20;

export function isWanted(group: i32, end: i32, carrier: Cells, key: i32): bool {
  if (key === NO_CELL) return fulls(group, end).wants(carrier, FULLS_KEPT);
  const limit = end < BITS ? SEMIS_KEPT_TO_CELL : SEMIS_KEPT_TO_GROUP;
  return semis(group, end).wants(carrier, limit) && !fulls(group, end).covers(carrier);
}

export function offer(group: i32, end: i32, carrier: Cells, key: i32): void {
  if (isWanted(group, end, carrier, key)) schedule(group, end, carrier, key);
}
