// Kayles, the octal games and Grundy's game: take some neighbours, and leave what is on either side.
import type { Move } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import type { Lookup } from '#engine/sequences/lookup.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { amountsInWords, count, stretchInWords } from '#engine/words.ts';
import { bothRules, numbersIn, type BothRules, type Rules } from '../common/impartial.ts';
import { parsePiles } from '../common/pileNotation.ts';
import { pilesKey, type Piles } from '../common/piles.ts';

export interface Cut {
  /** Counted from 0. */
  readonly row: number;
  readonly take: bigint;
  /** How many stay to the left of the cut. */
  readonly left: bigint;
}

/** Cuts that take the same amount, at `count` places side by side. */
interface Cuts {
  readonly take: bigint;
  readonly firstLeft: bigint;
  readonly count: bigint;
}

/** "r1-2at4" is row 1, minus 2, from the 4th on. */
export function formatCut({ row, take, left }: Cut): Move {
  return `r${row + 1}-${take}at${left + 1n}`;
}

export function parseCut(move: Move): Cut | undefined {
  const [row, take = 0n, at = 0n] =
    numbersIn(move, /^r([1-9]\d{0,5})-(0|[1-9]\d{0,100})at([1-9]\d{0,100})$/) ?? [];
  return row ? { row: Number(row) - 1, take, left: at - 1n } : undefined;
}

function cutsIn({ removals, unequal }: PileRule, size: bigint): Cuts[] {
  return removals.flatMap(({ leavesNone, leavesOne, leavesTwo, ...removal }) => {
    const take = BigInt(removal.take);
    const rest = size - take;
    const at = (firstLeft: bigint, places = 1n): Cuts => ({ take, firstLeft, count: places });
    if (rest <= 0n) return rest === 0n && leavesNone ? [at(0n)] : [];
    // Piles have no left and right, so in Grundy's game the smaller part always comes first.
    const inside = leavesTwo ? [at(1n, (rest - 1n) / (unequal ? 2n : 1n))] : [];
    return leavesOne ? [at(0n), ...inside, at(rest)] : inside;
  });
}

/** Why a cut is not a legal move, if it is not. */
function faultInCut(rule: PileRule, rows: Piles, cut: Cut): string | undefined {
  const { row, take, left } = cut;
  const noun = rule.unequal ? 'pile' : 'row';
  const size = rows[row];
  if (size === undefined) {
    return `There is no ${noun} ${row + 1}: this game has ${count(rows.length, noun)}.`;
  }
  const right = size - take - left;
  if (right < 0n) return `There are only ${size} in ${noun} ${row + 1}.`;
  const isLegal = cutsIn(rule, size).some(
    (cuts) => cuts.take === take && left >= cuts.firstLeft && left < cuts.firstLeft + cuts.count,
  );
  if (isLegal) return undefined;
  if (rule.unequal) return 'A split must leave two piles of different sizes.';

  const amounts = rule.removals.map((removal) => removal.take);
  if (!amounts.includes(Number(take))) {
    return `You may take ${amountsInWords(amounts)}, but not ${take}.`;
  }
  const parts = [left, right].filter((part) => part > 0n).length;
  const place = ['as a whole row', 'from the end of a longer row', 'from inside a row'][parts];
  return `This game does not let you take ${take} ${place}.`;
}

const PINS =
  /^(?:take |knock down )?(?:pins? )?(\d+)(?:(?: ?- ?| to | and |, ?| )(\d+))?(?: (?:from|in|of) (?:row |pile )?(\d+))?$/;
const BREAK = /^(?:split|break) (?:row )?(\d+) after (?:pin )?(\d+)$/;

function describePins(_rows: Piles, { row, take, left }: Cut): string {
  if (take === 0n) return `split row ${row + 1} after pin ${left}`;
  return `take ${stretchInWords('pin', left + 1n, left + take, Number(take))} from row ${row + 1}`;
}

function spellPins(rows: Piles, words: string): Result<Move> | undefined {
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

/** A row is replaced by its parts. With no row left, the state is a single 0. */
function applyCut(rows: Piles, { row, take, left }: Cut): Piles {
  const parts = [left, (rows[row] as bigint) - left - take].filter((size) => size > 0n);
  const next = rows.toSpliced(row, 1, ...parts);
  return next.length > 0 ? next : [0n];
}

const PLACES_BETWEEN_CLOCK_CHECKS = 50_000;

/** Now and then it yields nothing, so that the caller can look at the clock. */
function* placesToValue(
  { firstLeft, count }: Cuts,
  { valueOf, period }: Lookup,
  rest: bigint,
  value: number,
): Generator<bigint | undefined> {
  let misses = 0;
  let tried = 0;
  for (let left = firstLeft; left < firstLeft + count; left++) {
    if (tried++ % PLACES_BETWEEN_CLOCK_CHECKS === 0) yield undefined;
    if ((valueOf(left) ^ valueOf(rest - left)) === value) {
      misses = 0;
      yield left;
    } else if (period && left >= period.from && ++misses === period.length) {
      // While both sides are in the repeating stretch, a whole period of misses means no more hits.
      const end = rest - BigInt(period.from);
      if (end > left) left = end;
    }
  }
}

interface Wording extends Pick<Rules<Piles>, 'howToMove' | 'last' | 'example' | 'spell'> {
  readonly noun: string;
  describe(rows: Piles, cut: Cut): string;
}

export const PIN_WORDING = {
  noun: 'row',
  last: 'move',
  example: '3-4 from row 1',
  describe: describePins,
  spell: spellPins,
};

export function rowGame(rule: PileRule, { noun, describe, ...wording }: Wording): BothRules<Piles> {
  return bothRules<Piles>({
    ...wording,
    name: rule.name,
    // Play adds rows, so their number is limited where a person types them, not here.
    parse: (text) => parsePiles(text, `${rule.name} 5 7`, Infinity),
    format: (rows) => rows.join(' '),
    key: pilesKey,
    *runs(rows) {
      for (const [row, size] of rows.entries()) {
        for (const { take, firstLeft, count: places } of cutsIn(rule, size)) {
          yield { count: places, at: (index) => formatCut({ row, take, left: firstLeft + index }) };
        }
      }
    },
    play(rows, move) {
      const cut = parseCut(move);
      if (!cut)
        return fail('A move looks like “r1-2at4”, which takes 2 from row 1, from the 4th on.');
      const fault = faultInCut(rule, rows, cut);
      return fault ? fail(fault) : ok(applyCut(rows, cut));
    },
    describe: (rows, move) => describe(rows, parseCut(move) as Cut),
    table: {
      rule,
      noun,
      piles: (rows) => rows,
      *movesTo(row, size, value, lookup) {
        for (const cuts of cutsIn(rule, size)) {
          for (const left of placesToValue(cuts, lookup, size - cuts.take, value)) {
            yield left === undefined ? left : formatCut({ row, take: cuts.take, left });
          }
        }
      },
    },
  });
}
