// What the games played on piles share: their state, and the move "take some from one pile".
import type { Move } from '#engine/game.ts';
import type { MoveRun } from '#engine/moveRuns.ts';
import { fail, mapped, ok, unwrap, type Result } from '#engine/result.ts';
import { count, quote } from '#engine/words.ts';
import { MOST_DIGITS } from '#engine/limits.ts';
import { tidy, withDigits } from '#engine/typing.ts';

export type Piles = readonly bigint[];

export interface Take {
  /** Counted from 0 here, and from 1 wherever a person sees it. */
  readonly pile: number;
  readonly amount: bigint;
}

const TAKE = new RegExp(`^p(0|[1-9]\\d{0,14})-(0|[1-9]\\d{0,${MOST_DIGITS}})$`);
const AMOUNT = '(?:take|remove)? ?(\\d+|all)(?: (?:match(?:es)?|strokes?))?';
const FROM = `^${AMOUNT} ?(?:away )?(?:from|off|out of|of) ?`;
const PILE = '(?:pile|heap|row)';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const BY_NUMBER = new RegExp(`${FROM}${PILE}? ?(\\d+)$`);
const BY_SIZE = new RegExp(
  `${FROM}(?:the (?=\\d)|(?:the |a )?${PILE} (?:of|with) )(\\d+)(?:[ -]${PILE})?$`,
);
const BY_PLACE = new RegExp(`${FROM}(?:the )?(${ORDINALS.join('|')}|last)(?: ${PILE})?$`);
const PILE_FIRST =
  /^(?:from )?(?:p|pile|heap|row) ?(\d+)(?: ?[-:,] ?| )(?:take |remove )?(\d+|all)$/;
const AMOUNT_ALONE = new RegExp(`^${AMOUNT}$`);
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

export const describeMove = (_state: unknown, move: Move): string =>
  describeTake(unwrap(parseTake(move)));

export function playTake(piles: Piles, move: Move): Result<Piles> {
  const take = parseTake(move);
  if (!take.ok) return take;
  const { pile, amount } = take.value;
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
  const text = withDigits(tidy(typed).replace(/\.$/, ''));
  if (text === '') return fail(HOW_TO_TYPE);
  const take = (amount: string, pile: number): Result<Take> =>
    ok({ pile, amount: amount === 'all' ? (piles[pile] ?? 0n) : BigInt(amount) });

  const numbered = BY_NUMBER.exec(text)?.slice(1) ?? PILE_FIRST.exec(text)?.slice(1).reverse();
  if (numbered) return take(numbered[0] as string, Number(numbered[1]) - 1);

  const [, amount, place] = BY_PLACE.exec(text) ?? [];
  if (amount && place)
    return take(amount, place === 'last' ? piles.length - 1 : ORDINALS.indexOf(place));

  // Piles of one size are alike, so the first will do.
  const [, taken, size] = BY_SIZE.exec(text) ?? [];
  if (taken && size) {
    const pile = piles.indexOf(BigInt(size));
    return pile < 0 ? fail(`No pile has ${matches(BigInt(size))}.`) : take(taken, pile);
  }

  const [, alone] = AMOUNT_ALONE.exec(text) ?? [];
  if (!alone) return fail(`${quote(tidy(typed))} is not a move. ${HOW_TO_TYPE}`);
  if (piles.filter((left) => left > 0n).length > 1) return fail(`From which pile? ${HOW_TO_TYPE}`);
  return take(
    alone,
    piles.findIndex((left) => left > 0n),
  );
}

export const spellTake = (piles: Piles, words: string): Result<Move> =>
  mapped(readTypedTake(piles, words), formatTake);

/** Any amount from any one pile. */
export function* nimRuns(piles: Piles): Generator<MoveRun> {
  for (const [pile, size] of piles.entries()) {
    yield { count: size, at: (index) => formatTake({ pile, amount: index + 1n }) };
  }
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
