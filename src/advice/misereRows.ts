import { bytesToRemember, createMeter } from '#engine/meter.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import type { Budget } from '#engine/search.ts';
import { withCommas } from '#engine/words.ts';
import { optionsOf, type PileRule } from '#engine/sequences/rule.ts';

export interface RowSearch {
  /** Whether the player to move wins. */
  wins(rows: readonly bigint[]): Result<boolean>;
  nodesSpent(): number;
}

/** Also bounds the depth of the recursion. */
const MOST_OBJECTS = 1500;
/** A longer row has thousands of moves under a long code, and lists of them would fill the memory. */
const LONGEST_KEPT = 100;

/**
 * Misère rows do not add, so this tries every line of play. It is the general search made quick:
 * a position is a string with one character a row, sorted, without the rows that have no move.
 */
export function createMisereRowSearch(rule: PileRule, budget: Budget): RowSearch {
  const meter = createMeter(budget, 'positions');
  const known = new Map<string, boolean>();
  const leftovers: number[][][] = [];
  let stop: string | undefined;

  const isAlive = (size: number): boolean => !optionsOf(rule, size).next().done;

  function* leftoversOf(size: number): Generator<number[]> {
    for (const { leaves } of optionsOf(rule, size)) yield leaves.filter(isAlive);
  }

  function withRow(rows: string, size: number): string {
    let place = 0;
    while (rows.charCodeAt(place) < size) place++;
    return rows.slice(0, place) + String.fromCharCode(size) + rows.slice(place);
  }

  function* movesFrom(rows: string): Generator<string> {
    for (let place = rows.length - 1; place >= 0; place--) {
      if (rows[place] === rows[place + 1]) continue;
      const size = rows.charCodeAt(place);
      const others = rows.slice(0, place) + rows.slice(place + 1);
      const options =
        size > LONGEST_KEPT ? leftoversOf(size) : (leftovers[size] ??= [...leftoversOf(size)]);
      for (const leaves of options) yield leaves.reduce(withRow, others);
    }
  }

  function wins(rows: string): boolean {
    const seen = known.get(rows);
    if (seen !== undefined) return seen;
    stop ??= meter.spend(1) ? undefined : meter.whyStopped();
    if (stop) return false;
    meter.hold(bytesToRemember(rows));
    let found = rows === '';
    for (const next of movesFrom(rows)) {
      found = !wins(next);
      if (found) break;
    }
    if (!stop) known.set(rows, found);
    return found;
  }

  return {
    nodesSpent: meter.spent,
    wins(rows) {
      if (rows.reduce((all, size) => all + size, 0n) > MOST_OBJECTS) {
        return fail(
          `Misère play here has no known formula, and is searched only up to ${withCommas(MOST_OBJECTS)} objects.`,
        );
      }
      const key = rows.map(Number).filter(isAlive).reduce(withRow, '');
      const found = wins(key);
      return known.has(key) ? ok(found) : fail(stop as string);
    },
  };
}
