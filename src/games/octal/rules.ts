// Games in which a move can break a row in two: Kayles, the octal games and Grundy's game.
import type { Move, Position } from '#engine/game.ts';
import type { MoveRun } from '#engine/moveRuns.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { GRUNDYS_GAME, KAYLES, octalRule, type PileRule } from '#engine/sequences/rule.ts';
import { cutsIn, faultInCut, formatCut, parseCut, type Cut } from './cuts.ts';
import { describeCut, octalInWords, spellPins, spellSplit } from './cutWords.ts';
import { bothRules, type BothRules, type Rules } from '../common/impartial.ts';
import { MOST_OCTAL_DIGITS } from '#engine/limits.ts';
import { parsePiles } from '../common/pileNotation.ts';
import { pilesKey, type Piles } from '../common/piles.ts';

interface RowGame {
  readonly pileRule: PileRule;
  readonly breaksRows: true;
}

type RowGames = BothRules<Piles, RowGame>;

/** A row is replaced by its parts. With no row left, the state is a single 0. */
function applyCut(rows: Piles, { row, take, left }: Cut): Piles {
  const parts = [left, (rows[row] as bigint) - left - take].filter((size) => size > 0n);
  const next = rows.toSpliced(row, 1, ...parts);
  return next.length > 0 ? next : [0n];
}

function rowGame(
  pileRule: PileRule,
  words: Pick<Rules<Piles>, 'howToMove' | 'last' | 'example'>,
): RowGames {
  function play(rows: Piles, move: Move): Result<Piles> {
    const cut = parseCut(move);
    if (!cut)
      return fail('A move looks like “r1-2at4”, which takes 2 from row 1, from the 4th on.');
    const fault = faultInCut(pileRule, rows, cut);
    return fault ? fail(fault) : ok(applyCut(rows, cut));
  }

  const runs = (rows: Piles): MoveRun[] =>
    rows.flatMap((size, row) =>
      cutsIn(pileRule, size).map(({ take, firstLeft, count }) => ({
        count,
        at: (index: bigint) => formatCut({ row, take, left: firstLeft + index }),
      })),
    );

  return bothRules<Piles, RowGame>(
    {
      ...words,
      name: pileRule.name,
      // Play adds rows, so their number is limited where a person types them, not here.
      parse: (text) => parsePiles(text, `${pileRule.name} 5 7`, Infinity),
      format: (rows) => rows.join(' '),
      key: pilesKey,
      runs,
      play,
      describe: (rows, move) => describeCut(pileRule, rows, parseCut(move) as Cut),
      spell: pileRule.unequal ? spellSplit : spellPins,
    },
    { pileRule, breaksRows: true },
  );
}

const PINS = { last: 'move', example: '3-4 from row 1' };

export const kayles = rowGame(KAYLES, {
  ...PINS,
  last: 'pin',
  howToMove: 'Take one pin, or two side by side.',
});

export const grundysGame = rowGame(GRUNDYS_GAME, {
  last: 'split',
  howToMove: 'Split one pile into two of different sizes.',
  example: '5 and 8',
});

export function octal(code: string): RowGames {
  const rule = octalRule(code);
  return rowGame(rule, { ...PINS, howToMove: octalInWords(rule) });
}

/** Reads "0.137", ".137" or "0,137". A code may also begin with 4, which splits without taking. */
export function readOctalCode(text: string): Result<string> {
  if (text === '') return fail('The octal code is missing.');
  const [, before, after] = /^(\d*)[.,·](\d*)$/.exec(text) ?? [];
  if (after === undefined)
    return fail(`${quote(text)} is not a code of digits with a point in it.`);
  const [bad] = /[89]/.exec(text) ?? [];
  if (bad) return fail(`${quote(bad)} in ${quote(text)} is not an octal digit: those are 0 to 7.`);
  if (!['', '0', '4'].includes(before as string)) {
    return fail(
      `${quote(text)} begins with ${quote(before as string)}, and a code begins with 0 or 4.`,
    );
  }
  const digits = after.slice(0, [...after].findLastIndex((digit) => digit !== '0') + 1);
  if (digits.length > MOST_OCTAL_DIGITS) {
    return fail(`That code has ${digits.length} digits. The limit is ${MOST_OCTAL_DIGITS}.`);
  }
  if (digits === '' && before !== '4') return fail(`The code ${quote(text)} allows no move.`);
  return ok(`${before || 0}.${digits || 0}`);
}

export function readOctal(option: string): Result<RowGames> {
  return mapped(readOctalCode(option), octal);
}

export function isRowGame(position: Position): position is Position<Piles> & { game: RowGame } {
  return 'breaksRows' in position.game;
}

/** Whether each pile is a game of its own, with a value that depends only on its size. */
export function hasPileRule(
  position: Position,
): position is Position<Piles> & { game: { pileRule: PileRule } } {
  return 'pileRule' in position.game;
}
