import { expect, test } from 'vitest';
import { readBinary, readNumber } from '#activities/typed.ts';

test.each([
  ...['5', ' 05 ', '5.', '5.0', '= 5', '+5', '∗5', '*5', '５', 'Five', 'five!', 'it’s 5', 'mex 5'],
  ...[
    '101₂',
    '0b101',
    '101 base 2',
    '101 (binary)',
    '5₁₀',
    '6⊕3=5',
    '6 xor 3 is 5',
    '101₂ = 5',
    '5 = 6 ⊕ 3',
  ],
])('“%s” is five', (typed) => expect(readNumber(typed, 'mex').value).toBe('5'));

test.each([
  ['101', '101'],
  ['zero', '0'],
  ['twenty', '20'],
  ['twenty-one', '21'],
  ['thirty one', '31'],
])('“%s” is %s', (typed, digits) => expect(readNumber(typed, 'mex').value).toBe(digits));

test.each(['', '=', '5.5', '-5', '4 or 5', '6⊕3', '2+3', '102₂', 'fiv', '9'.repeat(101)])(
  '“%s” is no answer',
  (typed) => expect(readNumber(typed, 'mex').ok).toBe(false),
);

test.each([
  ...['1100', '1 1 0 0', '1100.', '1100₂', '1100_2', '(1100)₂', '0b1100', '1100 base 2'],
  ...['1100 in binary', '12 = 1100', '1100 = 12', '8+4=1100', 'one one zero zero'],
])('“%s” is 1100', (typed) => expect(readBinary(typed, 12).value).toBe('1100'));

test('the number asked about is not taken for the answer, unless it is all there is', () => {
  expect(['1010 = 10', '10 = 1010', '10'].map((typed) => readBinary(typed, 10).value)).toEqual([
    '1010',
    '1010',
    '10',
  ]);
});

test.each(['', '8+4', '12', '1100 base 10', '1'.repeat(21)])('“%s” is not binary', (typed) =>
  expect(readBinary(typed, 12).ok).toBe(false),
);
