// What the games played on piles share: their state, and the move "take some from one pile".
import type { Move } from '#engine/game.ts';
import type { MoveRun } from '#engine/moveRuns.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { count, quote } from '#engine/words.ts';
import { MOST_DIGITS } from '#engine/limits.ts';
import { tidy } from '#engine/typing.ts';

export type Piles = readonly bigint[];

export interface Take {
  /** Counted from 0 here, and from 1 wherever a person sees it. */
  readonly pile: number;
  readonly amount: bigint;
}

const TAKE = new RegExp(`^p([1-9]\\d{0,5})-(0|[1-9]\\d{0,${MOST_DIGITS}})$`);
const AMOUNT_FIRST =
  /^(?:take|remove)? ?(\d+|all)(?: match(?:es)?)? ?(?:from|off|of) ?(?:pile|heap|row)? ?(\d+)$/;
const PILE_FIRST =
  /^(?:from )?(?:p|pile|heap|row) ?(\d+)(?: ?[-:,] ?| )(?:take |remove )?(\d+|all)$/;
const AMOUNT_ALONE = /^(?:take|remove)? ?(\d+|all)$/;
const HOW_TO_TYPE = 'Type how many, then which pile, like “2 from pile 3”.';

/** "p4-7" is pile 4, minus 7. */
export function formatTake({ pile, amount }: Take): Move {
  return `p${pile + 1}-${amount}`;
}

export function parseTake(move: Move): Result<Take> {
  const [, pile, amount] = TAKE.exec(move) ?? [];
  if (!pile || !amount) return fail('A move looks like “p4-7”, which takes 7 from pile 4.');
  return ok({ pile: Number(pile) - 1, amount: BigInt(amount) });
}

export function describeTake({ pile, amount }: Take): string {
  return `take ${amount} from pile ${pile + 1}`;
}

export function applyTake(piles: Piles, { pile, amount }: Take): Result<Piles> {
  const size = piles[pile];
  if (size === undefined) {
    return fail(`There is no pile ${pile + 1}: this game has ${count(piles.length, 'pile')}.`);
  }
  if (size === 0n) return fail(`Pile ${pile + 1} is empty. Choose another.`);
  if (amount === 0n) return fail('You must take at least 1 match.');
  if (amount > size) {
    return fail(`Pile ${pile + 1} has only ${matches(size)}, so you cannot take ${amount}.`);
  }
  return ok(piles.with(pile, size - amount));
}

export function readTypedTake(piles: Piles, typed: string): Result<Take> {
  if (typed.length > 3 * MOST_DIGITS) return fail(`${quote(typed)} is too long. ${HOW_TO_TYPE}`);
  const text = tidy(typed).replace(/\.$/, '');
  if (text === '') return fail(HOW_TO_TYPE);

  const [amount, pileNumber] =
    AMOUNT_FIRST.exec(text)?.slice(1) ??
    PILE_FIRST.exec(text)?.slice(1).reverse() ??
    AMOUNT_ALONE.exec(text)?.slice(1) ??
    [];
  if (!amount) return fail(`${quote(text)} is not a move. ${HOW_TO_TYPE}`);
  if (!pileNumber && piles.filter((size) => size > 0n).length > 1) {
    return fail(`From which pile? ${HOW_TO_TYPE}`);
  }
  const pile = pileNumber ? Number(pileNumber) - 1 : piles.findIndex((size) => size > 0n);
  return ok({ pile, amount: amount === 'all' ? (piles[pile] ?? 0n) : BigInt(amount) });
}

/** Any amount from any one pile. */
export function nimRuns(piles: Piles): MoveRun[] {
  return piles.map((size, pile) => ({
    count: size,
    at: (index) => formatTake({ pile, amount: index + 1n }),
  }));
}

/** The order of piles, and empty ones, make no difference to a game. */
export function pilesKey(piles: Piles): string {
  return piles
    .filter((size) => size > 0n)
    .sort((one, other) => (one < other ? -1 : 1))
    .join(' ');
}

export function matches(amount: bigint | number): string {
  return count(amount, 'match', 'matches');
}

/** Piles as the lessons write them: 1-3-6-11. */
export function dashed(piles: Piles): string {
  return piles.join('-');
}
