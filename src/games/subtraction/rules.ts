import type { Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { listed, quote, withCommas } from '#engine/words.ts';
import { subtractionRule, type PileRule } from '#engine/sequences/rule.ts';
import { bothRules, type BothRules, type Rules } from '../common/impartial.ts';
import { LARGEST_AMOUNT } from '#engine/limits.ts';
import { parseSize, unwrapped } from '../common/pileNotation.ts';
import type { Piles } from '../common/piles.ts';
import { takingRules } from '../common/taking.ts';

interface Subtraction {
  readonly pileRule: PileRule;
  /** In rising order. */
  readonly amounts: readonly number[];
}

/** "1, 3 or 4", or "1 to 10" for a long run with no gap. */
export function amountsInWords(amounts: readonly number[]): string {
  const [least = 0, most = 0] = [amounts[0], amounts.at(-1)];
  const isRun = amounts.length > 3 && most - least + 1 === amounts.length;
  return isRun ? `${least} to ${most}` : listed(amounts, 'or');
}

export function subtractionRules(amounts: readonly number[]): Rules<Piles> {
  const rules = takingRules({
    name: subtractionRule(amounts).name,
    allowed: amountsInWords(amounts),
    choices: (size) => BigInt(amounts.findLastIndex((amount) => amount <= size) + 1),
    amount: (index) => BigInt(amounts[Number(index)] as number),
  });
  // With no 1 among the amounts, the game can end with matches still on the table.
  return amounts[0] === 1 ? { ...rules, last: 'match' } : rules;
}

export function subtraction(amounts: readonly number[]): BothRules<Piles, Subtraction> {
  return bothRules(subtractionRules(amounts), { amounts, pileRule: subtractionRule(amounts) });
}

export function isSubtractionGame(
  position: Position,
): position is Position<Piles> & { game: Subtraction } {
  return 'amounts' in position.game;
}

function readAmount(piece: string): Result<number> {
  const amount = parseSize(piece);
  if (!amount.ok) return fail(`The amount ${amount.error}`);
  if (amount.value === 0n) return fail('“0” cannot be an amount: a move must take something.');
  if (amount.value <= LARGEST_AMOUNT) return ok(Number(amount.value));
  return fail(
    `The amount ${quote(piece)} is too large. The limit is ${withCommas(LARGEST_AMOUNT)}.`,
  );
}

function readRange(piece: string): Result<[least: number, most: number]> {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(piece) ?? [];
  if (from) {
    return fail(
      `${quote(piece)} could be two amounts or a range. Write ${quote(`${from},${to}`)} or ${quote(`${from}..${to}`)}.`,
    );
  }
  const ends = readEach(piece.split(/\.{2,3}|…/), readAmount);
  if (!ends.ok) return ends;
  const [least = 0, most = least, extra] = ends.value;
  if (least > most || extra) return fail(`${quote(piece)} is not a range that counts upwards.`);
  return ok([least, most]);
}

/** Reads "1,3,4", "{1, 3, 4}" or "1..10". */
export function readAmounts(text: string): Result<number[]> {
  const pieces = unwrapped(text)
    .split(/[,; ]+/)
    .filter(Boolean);
  if (pieces.length === 0) return fail('The set of amounts is empty, so nobody could move.');
  return mapped(readEach(pieces, readRange), (ranges) => {
    const isAllowed = new Uint8Array(LARGEST_AMOUNT + 1);
    for (const [least, most] of ranges) isAllowed.fill(1, least, most + 1);
    return indices(isAllowed.length).filter((amount) => isAllowed[amount]);
  });
}

export function readSubtraction(option: string): Result<BothRules<Piles>> {
  return mapped(readAmounts(option), subtraction);
}
