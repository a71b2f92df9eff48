// An octal code says how many pins may be taken from a row, and what may be left of it.
import { MOST_OCTAL_DIGITS } from '#engine/limits.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { octalRule, type PileRule, type Removal } from '#engine/sequences/rule.ts';
import { tidy } from '#engine/typing.ts';
import { listed, quote } from '#engine/words.ts';
import type { BothRules } from '../common/impartial.ts';
import type { Piles } from '../common/piles.ts';
import type { GameDefinition } from '../definition.ts';
import { PIN_WORDING, rowGame } from './cuts.ts';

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

export function octal(code: string): BothRules<Piles> {
  const rule = octalRule(code);
  return rowGame(rule, { ...PIN_WORDING, howToMove: octalInWords(rule) });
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

export const definition: GameDefinition<Piles> = {
  word: 'octal',
  title: 'Octal game',
  // A board shows its rule in words, and lessons never name the code behind it.
  shortTitle: 'Pins',
  order: 9,
  lesson: 'grundy-numbers',
  opening: 'octal:0.137 11',
  inSum: 'octal:0.137 7',
  variants: [
    {
      ...octal('0.137'),
      option: '0.137',
      withOption: (option) => mapped(readOctalCode(option), octal),
      example: '10',
    },
  ],
  settings: ({ game, state }) => [
    {
      kind: 'text',
      label: 'Octal code',
      value: /[\d.]+/.exec(game.name)?.[0] ?? '',
      set: (typed) =>
        mapped(readOctalCode(tidy(typed)), (code) => `octal:${code} ${state.join(' ')}`),
    },
  ],
};
