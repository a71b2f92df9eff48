import { readBeside } from '#games/reader.ts';
import { formatPosition } from '#engine/game.ts';
import { at } from '../../support/games.ts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePosition } from '#games/notation.ts';
import { filled, KB_128, LONG_POSITIONS } from '../../support/largeInputs.ts';

test.each([
  'nim 1 3 6 11',
  'NIM 1 3 6 11',
  '1 3 6 11',
  '1-3-6-11',
  '1–3–6–11',
  '1—3—6—11',
  '1‑3‑6‑11',
  '1 - 3 - 6 - 11',
  '1,3,6,11',
  '1;3;6;11',
  '(1, 3, 6, 11)',
  '[1,3,6,11]',
  '{ 1; 3; 6; 11 }',
  'Nim(1, 3, 6, 11)',
  'nim: 1 3 6 11',
  '1, 3, 6, 11,',
  '(1, 3, 6, 11,)',
  '1-3-6-11-',
  '1 3 6 11.',
  '  nim\t1  3 6 11 \r\n',
  '1\u00a03\u202f6\u200911',
  '\ufeff1 3 6 11',
  '１ ３ ６ １１',
  '“nim 1 3 6 11”',
  'nim normal 1 3 6 11',
])('reads %j', (typed) => {
  expect(formatPosition(at(typed))).toBe('nim 1 3 6 11');
});

test.each([
  'nim misere 1 3 5 7',
  'Nim Misère 1-3-5-7',
  'MISÈRE 1 3 5 7',
  'nim mise\u0300re 1 3 5 7',
  'misere nim 1 3 5 7',
  '1 3 5 7 misere',
  'nim misere (1,3,5,7)',
  '1-3-5-7 (misère)',
])('reads %j as misère', (typed) => {
  expect(formatPosition(at(typed))).toBe('nim misere 1 3 5 7');
});

test.each([
  ['0 5 0', 'nim 0 5 0'],
  ['1, 500', 'nim 1 500'],
  ['1,50', 'nim 1 50'],
  ['1,500,7', 'nim 1 500 7'],
])('reads %j as %j', (typed, printed) => {
  expect(formatPosition(at(typed))).toBe(printed);
});

test.each([
  ['-3', '“-3” is negative'],
  ['1 -3', '“-3” is negative'],
  ['1,−3', '“-3” is negative'],
  ['1--3', '“-3” is negative'],
  ['2.5', '“2.5” is not a whole number'],
  ['1,500', '“1,500” could be one pile or several'],
  ['nim 1,500,200', '“1,500,200” could be'],
  ['1 03', '“03” starts with a zero'],
  ['1,,3', 'Pile 2 is missing'],
  ['(1, 3', 'bracket in “(1”'],
  ['1 two 3', '“two” is not a number'],
  ['1e3', '“1e3” is not a number'],
  ['2²', '“2²” is not a number'],
  ['1+3', '“+” cannot separate'],
  ['chess 1', '“chess” is not a game'],
  ['nim:2 1', '“:2” is an option'],
  ['misere misere 1', 'names the rule twice'],
  ['nim', 'at least one pile'],
  ['', 'at least one pile'],
])('refuses %j, naming the fault and showing an example', (typed, fault) => {
  const { error } = parsePosition(typed);
  expect(error).toContain(fault);
  expect(error).toMatch(/(example is|Try|Write) “/);
});

test.each([
  ['piles', (size) => '1 '.repeat(size), 1000, '1,000'],
  ['digits', (size) => '9'.repeat(size), 100, '100'],
  ['bytes', (size) => '1'.padEnd(size), 128 * 1024, '128 KB'],
  ['bytes beyond ASCII', (size) => '1' + '\u00a0'.repeat(size), 64 * 1024 - 1, '128 KB'],
])('takes its limit of %s, and refuses one more', (_name, text, limit, words) => {
  expect(parsePosition(text(limit)).ok).toBe(true);
  expect(parsePosition(text(limit + 1)).error).toContain(`The limit is ${words}.`);
});

test.each(Object.entries(LONG_POSITIONS))('128 KB of %s gets its answer', (_name, shape) => {
  const [, , , fault = 'no error'] = shape;
  expect(parsePosition(filled(KB_128, shape)).error ?? 'no error').toContain(fault);
});

test('any text gives a position that prints back to itself, or a short message', async () => {
  const pieces = fc.constantFrom(...'0127 ,;-.()[]:+', 'nim', 'misere', '\ud800', '<b>');
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }));
  await fc.assert(
    fc.property(texts, (text) => {
      const read = parsePosition(text);
      if (read.ok) expect(at(formatPosition(read.value))).toEqual(read.value);
      else expect(read.error.length).toBeLessThan(200);
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ['subtraction:1,3,4 misere 5', '10 12', 'subtraction:1,3,4 misere 10 12'],
  ['subtraction:1,3,4 misere 5', '(10, 12)', 'subtraction:1,3,4 misere 10 12'],
  ['kayles 5', 'misère 3-4', 'kayles misere 3 4'],
  ['nim misere 1 2', '3-4-5', 'nim misere 3 4 5'],
  ['nim misere 1 2', 'normal 3 4', 'nim 3 4'],
  ['circle misere 12', '7', 'circle misere 7'],
  ['kayles misere 5', 'nim 3 4', 'nim 3 4'],
  ['hex 7', '5', 'hex 5'],
  ['hex 7', '3-4-5', 'nim 3 4 5'],
  ['nim 1 + kayles 2', '3 4', 'nim 3 4'],
])('beside %s, typing %s gives %s', (current, typed, expected) => {
  expect(formatPosition(readBeside(at(current), typed, parsePosition).value)).toBe(expected);
});

test.each(['wythoff 3 5', 'pocket 1 pocket=1', 'circle 5', 'twentyone 0', 'chomp 3x3'])(
  'beside %s, three piles do not turn into Nim without a word',
  (current) => {
    expect(readBeside(at(current), '3 4 5', parsePosition).error).toContain(
      'For Nim, begin with “nim”',
    );
  },
);

test.each([
  ['take 7 from the 11', 'p4-7'],
  ['Take seven from the pile of 11.', 'p4-7'],
  ['remove 2 matches from the heap with 6', 'p3-2'],
  ['take all from the last pile', 'p4-11'],
  ['two from the second', 'p2-2'],
  ['take one from pile three', 'p3-1'],
  ['take 1 from the 3', 'p2-1'],
  ['1 from 3', 'p3-1'],
])('in 1-3-6-11, “%s” is %s', (typed, move) => {
  const { game, state } = at('1 3 6 11');
  expect(game.readMove(state, typed).value).toBe(move);
});

test('a size that no pile has is named', () => {
  const { game, state } = at('1 3 6 11');
  expect(game.readMove(state, 'take 1 from the 4').error).toBe('No pile has 4 matches.');
});
