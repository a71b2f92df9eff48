// A move takes one of a fixed set of amounts from one pile.
import type { Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { LARGEST_AMOUNT } from '#engine/limits.ts';
import { fail, mapped, ok, readEach, unwrap, type Result } from '#engine/result.ts';
import { subtractionRule } from '#engine/sequences/rule.ts';
import { tidy } from '#engine/typing.ts';
import { amountsInWords, quote, withCommas } from '#engine/words.ts';
import { bothRules, type BothRules, type Rules } from '../common/impartial.ts';
import { parsePiles, parseSize, unwrapped } from '../common/pileNotation.ts';
import {
  describeMove,
  formatTake,
  parseTake,
  pilesKey,
  playTake,
  spellTake,
  type Piles,
} from '../common/piles.ts';
import type { GameDefinition } from '../definition.ts';

/** The amounts must be in rising order. */
export function subtractionRules(amounts: readonly number[]): Rules<Piles> {
  const rule = subtractionRule(amounts);
  const allowed = amountsInWords(amounts);
  const takes = amounts.map(BigInt);
  return {
    name: rule.name,
    // With no 1 among the amounts, the game can end with matches still on the table.
    last: amounts[0] === 1 ? 'match' : 'move',
    howToMove: `Take ${allowed} from one pile.`,
    example: `${amounts[0]} from pile 1`,
    onlyTakes: true,
    parse: (text) => parsePiles(text, `${rule.name} 10 12`),
    format: (piles) => piles.join(' '),
    key: pilesKey,
    *runs(piles) {
      for (const [pile, size] of piles.entries()) {
        yield {
          count: BigInt(takes.findLastIndex((amount) => amount <= size) + 1),
          at: (index) => formatTake({ pile, amount: takes[Number(index)] as bigint }),
        };
      }
    },
    play(piles, move) {
      const next = playTake(piles, move);
      const amount = next.ok && unwrap(parseTake(move)).amount;
      return !amount || takes.includes(amount)
        ? next
        : fail(`You may take ${allowed}, but not ${amount}.`);
    },
    describe: describeMove,
    spell: spellTake,
    table: {
      rule,
      noun: 'pile',
      piles: (piles) => piles,
      movesTo: (pile, size, value, { valueOf }) =>
        takes
          .filter((amount) => amount <= size && valueOf(size - amount) === value)
          .map((amount) => formatTake({ pile, amount })),
    },
  };
}

export function subtraction(amounts: readonly number[]): BothRules<Piles> {
  return bothRules(subtractionRules(amounts));
}

export function amountsOf({ game }: Position): number[] {
  return game.table?.rule.removals.map(({ take }) => take) ?? [];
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

export const definition: GameDefinition<Piles> = {
  word: 'subtraction',
  title: 'Subtraction game',
  order: 2,
  lesson: 'limits-and-counting',
  opening: 'subtraction:1,2,3 14',
  inSum: 'subtraction:1,3,4 6',
  variants: [
    {
      ...subtraction([1, 2, 3]),
      option: '1,2,3',
      withOption: (option) => mapped(readAmounts(option), subtraction),
      example: '10',
    },
  ],
  sizes(start) {
    const amounts = amountsOf(start);
    const [size, limit] = [Number(start.state[0]), amounts.length];
    if (start.state.length > 1 || amounts.at(-1) !== limit) return [];
    const game = (matches: number, most: number): string => `subtraction:1..${most} ${matches}`;
    return [
      {
        kind: 'number',
        label: 'Matches',
        value: size,
        least: 1,
        most: 32,
        set: (next) => game(next, limit),
      },
      {
        kind: 'number',
        label: 'Limit',
        value: limit,
        least: 1,
        most: 9,
        set: (next) => game(size, next),
      },
    ];
  },
  settings: (start) => [
    {
      kind: 'text',
      label: 'Amounts, such as 1,3,4 or 1..10',
      value: amountsOf(start).join(),
      set: (typed) =>
        mapped(
          readAmounts(tidy(typed)),
          (amounts) => `subtraction:${amounts} ${start.state.join(' ')}`,
        ),
    },
  ],
};
