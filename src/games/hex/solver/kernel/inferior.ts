// Moves that need not be tried, because if one of them wins then so does a move that is kept.
// Call these straight after `fillIn`.
import { killersFor, linkedToAll, oddOnesOut, substitutes } from './fillIn';
import { empty, linkAll, linksOf, touching, vertices } from './graph';
import {
  and,
  any,
  BITS,
  Cells,
  has,
  lowest,
  minus,
  none,
  or,
  plus,
  rest,
  Sets,
  within,
  without,
} from './sets';

/** The cells that the last pruning relied on being empty. A proof's carrier must include them. */
export let witnesses = none();

const savedLinks = Sets.reserve(BITS);
const killersAfter = Sets.reserve(BITS);

/** The moves that the other player can kill with one reply. */
export function vulnerable(mover: i32, moves: Cells): Cells {
  let found = none();
  for (let left = moves; any(left); left = rest(left)) {
    const cell = lowest(left);
    if (any(and(killersFor(1 - mover)[cell], empty))) found = plus(found, cell);
  }
  return found;
}

/** The moves that are at least as good as this one: they can stand in for it, or they kill it. */
function dominators(mover: i32, cell: i32): Cells {
  return and(or(substitutes[cell], killersFor(mover)[cell]), empty);
}

/** The pairs of cells that a move would capture next to itself. */
export function capturedBy(mover: i32, move: i32): Cells {
  const own = linksOf(mover);
  const theirs = linksOf(1 - mover);
  const live = without(vertices(), move);
  const joined = and(own[move], live);
  for (let left = joined; any(left); left = rest(left))
    savedLinks[lowest(left)] = own[lowest(left)];
  linkAll(own, joined);

  let captured = none();
  let seen = none();
  for (let left = and(touching[move], empty); any(left); left = rest(left)) {
    const cell = lowest(left);
    const around = without(and(own[cell], live), cell);
    const killers = or(
      and(linkedToAll(own, around), around),
      oddOnesOut(theirs, without(and(theirs[cell], live), cell)),
    );
    killersAfter[cell] = killers;
    for (
      let partners = and(killers, minus(seen, captured));
      any(partners);
      partners = rest(partners)
    ) {
      if (!has(killersAfter[lowest(partners)], cell)) continue;
      captured = plus(plus(captured, cell), lowest(partners));
      break;
    }
    seen = plus(seen, cell);
  }

  for (let left = joined; any(left); left = rest(left))
    own[lowest(left)] = savedLinks[lowest(left)];
  return captured;
}

/** Every move that is not among those given must be known to lose. */
export function prune(mover: i32, moves: Cells): Cells {
  witnesses = none();
  let pruned = vulnerable(mover, moves);
  // Killing is only an argument against a move where passing would lose.
  if (within(empty, pruned)) pruned = rest(pruned);
  for (let left = pruned; any(left); left = rest(left)) {
    rely(and(killersFor(1 - mover)[lowest(left)], empty));
  }
  // A move never gives way to one that has been pruned, so no two can give way to each other.
  let nearby = none();
  for (let left = minus(moves, pruned); any(left); left = rest(left)) {
    const cell = lowest(left);
    const better = minus(dominators(mover, cell), pruned);
    if (any(better)) {
      rely(better);
      pruned = plus(pruned, cell);
    } else nearby = or(nearby, touching[cell]);
  }
  for (let left = and(nearby, empty); any(left); left = rest(left)) {
    const move = lowest(left);
    if (has(pruned, move)) continue;
    const captured = and(capturedBy(mover, move), minus(moves, pruned));
    if (!any(captured)) continue;
    witnesses = plus(witnesses, move);
    pruned = or(pruned, captured);
  }
  return minus(moves, pruned);
}

function rely(choices: Cells): void {
  if (!any(and(choices, witnesses))) witnesses = plus(witnesses, lowest(choices));
}
