// Cuts as people say and type them.
import type { Move } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import type { PileRule, Removal } from '#engine/sequences/rule.ts';
import { formatCut, type Cut } from './cuts.ts';
import { numbersIn } from '../common/impartial.ts';
import type { Piles } from '../common/piles.ts';

const PINS =
  /^(?:take |knock down )?(?:pins? )?(\d+)(?:(?: ?- ?| to | and |, ?| )(\d+))?(?: (?:from|in|of) (?:row |pile )?(\d+))?$/;
const BREAK = /^(?:split|break) (?:row )?(\d+) after (?:pin )?(\d+)$/;
const SPLIT = /^(?:split )?(?:(?:pile )?(\d+) )?(?:into )?(\d+)(?: and | ?[-+,] ?| )(\d+)$/;

/** "pin 4", "pins 4 and 5" or "pins 4 to 6". */
export function stretchInWords(
  noun: string,
  first: bigint | number,
  last: bigint | number,
  length: number,
): string {
  return length === 1
    ? `${noun} ${first}`
    : `${noun}s ${first} ${length === 2 ? 'and' : 'to'} ${last}`;
}

export function describeCut(rule: PileRule, rows: Piles, { row, take, left }: Cut): string {
  if (rule.unequal) return `split pile ${row + 1} into ${left} and ${(rows[row] as bigint) - left}`;
  if (take === 0n) return `split row ${row + 1} after pin ${left}`;
  return `take ${stretchInWords('pin', left + 1n, left + take, Number(take))} from row ${row + 1}`;
}

export function spellPins(rows: Piles, words: string): Result<Move> | undefined {
  const [broken, left = 0n] = numbersIn(words, BREAK) ?? [];
  if (broken) return ok(formatCut({ row: Number(broken) - 1, take: 0n, left }));

  const [, one, other = one, row = rows.length === 1 ? '1' : undefined] = PINS.exec(words) ?? [];
  if (!one || !other) return undefined;
  if (!row) return fail('From which row? Type a move like “3-4 from row 1”.');
  const [first, last] = [BigInt(one), BigInt(other)].sort((a, b) => (a < b ? -1 : 1)) as [
    bigint,
    bigint,
  ];
  if (first === 0n || Number(row) === 0) return fail('Pins and rows are counted from 1.');
  if (last - first > 1n && !/-| to /.test(words)) {
    return fail(`Pins ${first} and ${last} are not side by side.`);
  }
  return ok(formatCut({ row: Number(row) - 1, take: last - first + 1n, left: first - 1n }));
}

export function spellSplit(piles: Piles, words: string): Result<Move> | undefined {
  const [, named, one, other] = SPLIT.exec(words) ?? [];
  if (!one || !other) return undefined;
  const [a, b] = [BigInt(one), BigInt(other)];
  // In "13 into 5 and 8", the first number is the pile's size.
  const isSize = !named || (!words.includes('pile') && BigInt(named) === a + b);
  const row = isSize ? piles.indexOf(a + b) : Number(named) - 1;
  if (piles[row] === a + b) return ok(formatCut({ row, take: 0n, left: a < b ? a : b }));
  return fail(
    `${a} and ${b} make ${a + b}, and ${isSize ? 'no pile has' : `pile ${named} does not have`} that many.`,
  );
}

/** Where a digit of an octal code lets its amount be taken. */
function placesInWords({ leavesNone, leavesOne, leavesTwo }: Removal): string {
  if (leavesNone && leavesOne && leavesTwo) return 'anywhere';
  const places = [
    leavesNone && 'as a whole row',
    leavesOne && 'from the end of a longer row',
    leavesTwo && 'from inside a row',
  ];
  return listed(
    places.filter((place) => place !== false),
    'or',
  );
}

export function octalInWords({ removals }: PileRule): string {
  const ways = removals.map((removal) =>
    removal.take === 0 ? 'none, and split a row' : `${removal.take} ${placesInWords(removal)}`,
  );
  return `Take neighbouring pins: ${ways.join('; ')}.`;
}
