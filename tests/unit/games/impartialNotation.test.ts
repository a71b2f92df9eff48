import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, formatPosition } from '#engine/game.ts';
import { parsePosition, withRule } from '#games/notation.ts';
import { at } from '../../support/games.ts';

test.each([
  ['Subtraction:3,1,2,2 Misère 10, 12', 'subtraction:1,2,3 misere 10 12'],
  ['subtraction: {1, 3, 4} (7-2)', 'subtraction:1,3,4 7 2'],
  ['subtraction:1, 3, 4 7', 'subtraction:1,3,4 7'],
  ['subtraction:1..4,9 7', 'subtraction:1,2,3,4,9 7'],
  ['multi-heap:ALL 1-3-5', 'multiheap:all 1 3 5'],
  ['wythoff (3, 5).', 'wythoff 3 5'],
  ['circle misere 12.', 'circle misere 12'],
  ['circle OOOO', 'circle 4'],
  ['circle misere .oo..', 'circle misere .oo..'],
  ['“circle oo…o.”', 'circle oo...o.'],
  ['circle .', 'circle .'],
  ['twenty-one', 'twentyone 0'],
  ['twentyone:21,3 4', 'twentyone 4'],
  ['twentyone:31, 4 17', 'twentyone:31,4 17'],
  ['octal:.1370 10', 'octal:0.137 10'],
  ['octal:0,07 10', 'octal:0.07 10'],
  ['octal:4.0 3', 'octal:4.0 3'],
  ['NIM 3+kayles 5', 'nim 3 + kayles 5'],
  ['(nim 3) + (kayles 5)', 'nim 3 + kayles 5'],
  ['(circle oo. + circle .o.)', 'circle oo. + circle .o.'],
  ['1 2 + 3', 'nim 1 2 + nim 3'],
])('%s is read as %s', (typed, printed) => {
  expect(formatPosition(at(typed))).toBe(printed);
  expect(formatPosition(at(printed))).toBe(printed);
});

test.each([
  ['subtraction 5', 'amounts is empty'],
  ['subtraction:{} 5', 'amounts is empty'],
  ['subtraction:0,1 5', '“0” cannot be an amount'],
  ['subtraction:1,-2 5', '“-2” is negative'],
  ['subtraction:1-3 5', 'two amounts or a range'],
  ['subtraction:3..1 5', '“3..1” is not a range'],
  ['octal:0.18 5', '“8” in “0.18” is not an octal digit'],
  ['octal:137 5', '“137” is not a code'],
  ['octal:1.3 5', 'begins with “1”'],
  ['octal:0.00 5', 'allows no move'],
  ['octal 5', 'code is missing'],
  ['circle oxo', '“x” is neither'],
  ['circle 0', 'ring of 0'],
  ['circle:closing oo.', 'number of coins'],
  ['wythoff 1 2 3', '3 piles'],
  ['twentyone 22', '“22” is past the target'],
  ['twentyone misere 3', 'takes no “misere”'],
  ['twentyone:31 3', 'a target and a step'],
  ['twentyone:31,0 3', 'The step, “0”'],
  ['kayles:2 3', 'kayles takes none'],
  ['kayles -3', '“-3” is negative'],
  ['nim 3 + kayles misere 5', '“kayles misere 5” is a misère game'],
  ['nim misere 3 + kayles 5', '“nim misere 3” is a misère game'],
  ['nim 3 + hex 3', 'Hex cannot be part of a sum'],
  ['tictactoe + nim 3', 'Tic-tac-toe'],
  ['twentyone 21 + nim 1', '“twentyone 21” is over'],
  ['nim 3 +', 'Game B of the sum is missing'],
  ['nim 3 + kayles x', 'In game B of the sum: “x”'],
])('%s is refused: %s', (typed, words) => {
  expect(parsePosition(typed).error).toContain(words);
});

test.each([
  ['a ring', (size) => `circle ${size}`, 200, '200'],
  ['a drawn ring', (size) => `circle ${'.'.repeat(size)}`, 200, '200'],
  ['an amount', (size) => `subtraction:1..${size} 5`, 1000, '1,000'],
  ['an octal code', (size) => `octal:0.${'7'.repeat(size)} 5`, 32, '32'],
  ['the parts of a sum', (size) => Array(size).fill('nim 1').join(' + '), 26, '26'],
  ['rows', (size) => `kayles ${'1 '.repeat(size)}`, 1000, '1,000'],
  ['the piles of a sum', (size) => `nim 1 + split ${'1 '.repeat(size - 1)}`, 1000, '1,000'],
])('the limit on %s holds, and is given in digits', (_what, text, limit, digits) => {
  expect(parsePosition(text(limit)).ok).toBe(true);
  expect(parsePosition(text(limit + 1)).error).toContain(`The limit is ${digits}.`);
});

test.each([
  ['circle 12', '12 1 2', 'circle ..ooooooooo.'],
  ['circle 12', 'coins 11 to 1', 'circle .ooooooooo..'],
  ['circle 12', '3-5', 'circle oo...ooooooo'],
  ['circle 12', '4, 3', 'circle oo..oooooooo'],
  ['circle:closing 5', '2 coins', 'circle:closing 3'],
  ['kayles 7', '3-4', 'kayles 2 3'],
  ['kayles 2 7', 'Pins 1 and 2 from row 1.', 'kayles 7'],
  ['kayles 1', '1', 'kayles 0'],
  ['split 3 13', '8+5', 'split 3 5 8'],
  ['split 13', 'split 13 into 5 and 8', 'split 5 8'],
  ['multiheap 0 3 5', '2 from each', 'multiheap 0 1 3'],
  ['pocket 1 2 pocket=3', 'add 2 to 1', 'pocket 3 2 pocket=1'],
  ['nim 3 + kayles 5', 'B: 3', 'nim 3 + kayles 2 2'],
])('in %s, typing %s leaves %s', (start, typed, left) => {
  const position = at(start);
  const move = position.game.readMove(position.state, typed);
  expect(formatPosition(after(position, move.value))).toBe(left);
});

test.each([
  ['circle oo.oo', '2 to 4', 'Coin 3 has gone'],
  ['circle 9', '1 3', 'not side by side'],
  ['circle 9', '1 to 4', '4 coins'],
  ['subtraction:1,3 5', '2', 'You may take 1 or 3, but not 2'],
  ['octal:0.137 5', '1', 'take 1 from the end of a longer row'],
  ['split 6', '3 and 3', 'different sizes'],
  ['multiheap:all 0 3 5', '1 from all', 'no longer'],
  ['twentyone 0', '2', 'You must say 1'],
  ['twentyone 19', '22', 'from 20 to 21'],
  ['twentyone 20 + nim 1', 'a: 21', 'no move is left'],
  ['nim 3 + nim 1', '2', 'Say which game'],
])('in %s, typing %s is refused: %s', (start, typed, words) => {
  const { game, state } = at(start);
  expect(game.readMove(state, typed).error).toContain(words);
});

test('the rule can be changed on a game with an option, and not on a sum', () => {
  expect(formatPosition(withRule(at('octal:0.16 7'), 'misere'))).toBe('octal:0.16 misere 7');
  expect(formatPosition(withRule(at('subtraction:2,3 misere 7'), 'normal'))).toBe(
    'subtraction:2,3 7',
  );
  expect(formatPosition(withRule(at('nim 1 + nim 2'), 'misere'))).toBe('nim 1 + nim 2');
});

test('no text, and no move, makes a reader throw', async () => {
  const words = [
    'subtraction',
    'octal',
    'circle',
    'twentyone',
    'pocket',
    'split',
    'wythoff',
    'misere',
    'pocket=',
  ];
  const noise = fc
    .array(fc.constantFrom(...'01349 ,.:+-(){o', ...words), { maxLength: 9 })
    .map((all) => all.join(''));
  await fc.assert(
    fc.property(fc.constantFrom(...words), noise, (word, rest) => {
      const read = parsePosition(word + rest);
      if (read.ok)
        expect(formatPosition(at(formatPosition(read.value)))).toBe(formatPosition(read.value));
      else expect(read.error).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 3000 },
  );
  const starts = [
    'circle 5',
    'circle:closing 4',
    'kayles 4 2',
    'split 5',
    'wythoff 2 3',
    'pocket 1 pocket=2',
    'twentyone 3',
    'nim 2 + kayles 3',
  ].map(at);
  const moves = fc
    .array(fc.constantFrom(...'01239 -:abcpr', 'at', 'all', ' from ', ' to ', ' and '), {
      maxLength: 7,
    })
    .map((all) => all.join(''));
  await fc.assert(
    fc.property(fc.constantFrom(...starts), moves, ({ game, state }, text) => {
      const read = game.readMove(state, text);
      if (read.ok) expect([...game.moves(state)]).toContain(read.value);
      expect(game.play(state, text).ok).toBe([...game.moves(state)].includes(text));
    }),
    { numRuns: 5000 },
  );
});
