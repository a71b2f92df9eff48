import { expect, test } from 'vitest';
import { activity, readAnswer } from '#activities/give-number/model.ts';

test.each([
  ['one', 'Moves', '12 moves', '12'],
  ['one', 'Moves', 'one move', '1'],
  ['one', 'Pile', 'Pile four', '4'],
  ['one', 'Your answer', '4,000', '4000'],
  ['one', 'Your answer', '3 + 4 + 5 = 12', '12'],
  ['one', 'Your answer', '1, 2', undefined],
  ['one', 'Your answer', '-3', undefined],
  ...['6, 10', '6-10', '(6,10)', '{6; 10}.', 'six and ten', 'piles 6 & 10', '6 – 10'].map(
    (typed) => ['set', 'Pair', typed, '6, 10'],
  ),
  ['set', 'Pair', 'twenty-one, thirty', '21, 30'],
  ['set', 'Pair', '-6, 10', undefined],
  ['set', 'Pair', '6, lots', undefined],
  ['set', 'Pair', ' , ', undefined],
])('for %s “%s”, “%s” is read as %s', (wanted, label, typed, meant) => {
  expect(readAnswer({ wanted, label }, typed).value).toBe(meant);
});

const SLIPS = [
  { numbers: ['5', '9'], why: 'Foreseen.' },
  { numbers: [], why: 'Think.' },
];

test.each([
  ['one', '10', 'Right.'],
  ['one', '9', 'Foreseen.'],
  ['one', '7', 'It is not 7. Think.'],
  ['set', '10, 6', 'Right.'],
  ['set', '9, 5', 'Foreseen.'],
  ['set', '6, 9', 'Your 9 does not belong. Think.'],
  ['set', '6, 6', 'Those belong, but something is missing. Think.'],
  ['list', '6, 10', 'Right.'],
  ['list', '10, 6', 'Those are the numbers. Check their order, and how often each comes. Think.'],
])('where %s of 6 and 10 is wanted, “%s” is told “%s”', (wanted, given, text) => {
  const question = { wanted, numbers: ['6', '10'], why: 'Right.', slips: SLIPS };
  const verdict = text === 'Right.' ? 'right' : 'wrong';
  expect(activity.grade(question, { given })).toMatchObject({ verdict, text });
});
