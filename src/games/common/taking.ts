// A game whose move takes matches from one pile, in amounts that depend on that pile alone.
import { fail, mapped, unwrap } from '#engine/result.ts';
import { bothRules, type BothRules, type Rules } from './impartial.ts';
import { parsePiles } from './pileNotation.ts';
import {
  applyTake,
  describeTake,
  formatTake,
  parseTake,
  pilesKey,
  readTypedTake,
  type Piles,
} from './piles.ts';

export interface Taking {
  /** What comes before the piles in the notation. */
  readonly name: string;
  /** Completes "Take … from one pile", and "You may take …". */
  readonly allowed: string;
  /** How many different amounts can be taken from a pile of this size. */
  choices(size: bigint): bigint;
  /** Those amounts in rising order, from index 0. Left out, they are 1, 2, 3 and so on. */
  readonly amount?: (index: bigint, size: bigint) => bigint;
}

export function takingRules({
  name,
  allowed,
  choices,
  amount = (index) => index + 1n,
}: Taking): Rules<Piles> {
  /** By halving, since there may be 10^100 choices. */
  function isAllowed(wanted: bigint, size: bigint): boolean {
    for (let [low, high] = [0n, choices(size)]; low < high;) {
      const middle = (low + high) / 2n;
      const found = amount(middle, size);
      if (found === wanted) return true;
      if (found < wanted) low = middle + 1n;
      else high = middle;
    }
    return false;
  }

  return {
    name,
    last: 'move',
    howToMove: `Take ${allowed} from one pile.`,
    example: `${amount(0n, 100n)} from pile 1`,
    parse: (text) => parsePiles(text, `${name} 10 12`),
    format: (piles) => piles.join(' '),
    key: pilesKey,
    runs: (piles) =>
      piles.map((size, pile) => ({
        count: choices(size),
        at: (index) => formatTake({ pile, amount: amount(index, size) }),
      })),
    play(piles, move) {
      const take = parseTake(move);
      if (!take.ok) return take;
      const next = applyTake(piles, take.value);
      return !next.ok || isAllowed(take.value.amount, piles[take.value.pile] as bigint)
        ? next
        : fail(`You may take ${allowed}, but not ${take.value.amount}.`);
    },
    describe: (_piles, move) => describeTake(unwrap(parseTake(move))),
    spell: (piles, words) => mapped(readTypedTake(piles, words), formatTake),
  };
}

/** The mark tells `advice` that a search of it meets only smaller piles. */
export function takingGame(taking: Taking): BothRules<Piles> {
  return bothRules(takingRules(taking), { onlyTakes: true });
}
