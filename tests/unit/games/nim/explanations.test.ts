import { expect, test } from 'vitest';
import { answerBySearch } from '#engine/answer.ts';
import { replay } from '#engine/playthrough.ts';
import { binaryMistake, moveMistake, nimSumMistake, outcomeMistake } from '#games/nim/coach.ts';
import { workedSteps } from '#games/nim/workedSteps.ts';
import { AMPLE, at, threePilePositions } from '../../../support/games.ts';

const told = (text, voice) =>
  workedSteps(at(text), voice)
    .map((step) => step.text)
    .join('\n');

test('1-3-6-11 is worked to “take 7”', () => {
  expect(told('1 3 6 11', 'bundles')).toMatch(
    /11 = 8 \+ 2 \+ 1.*pile of 4.*take 7 from pile 4.*1-3-6-4, where every bundle is paired. No other move/s,
  );
});

test('1-3-5-6 is given all three of its winning moves', () => {
  expect(told('misere 1 3 5 6', 'bundles')).toMatch(
    /take 1 from pile 3.*also take 1 from pile 1 or take 1 from pile 2/s,
  );
});

test('a misère example says when pairing stops', () => {
  expect(told('misere 2 2', 'bundles')).toContain('pairing is no longer the aim');
});

test.each(['bundles', 'nim-sum'])(
  'in the %s voice, every example is legal and ends on a proved loss',
  (voice) => {
    for (const position of threePilePositions(5)) {
      const steps = workedSteps(position, voice);
      const { moves } = steps.at(-1);
      const words = steps.map(({ text }) => text).join(' ');
      expect(words).not.toMatch(voice === 'bundles' ? /undefined|nim-sum/ : /undefined/);
      if (moves.length === 0) continue;
      expect(answerBySearch(replay(position, moves).value.position, AMPLE).outcome).toBe('loss');
      expect(answerBySearch(position, AMPLE).outcome).toBe(moves.length === 1 ? 'win' : 'loss');
    }
  },
);

test.each([
  ['2 4 5', 'p3-3', 'as many as the nim-sum'],
  ['1 3 6 11', 'p3-4', 'no bundle of 8'],
  ['1 3 6 11', 'p4-4', 'how many to leave'],
  ['1 3 6 11', 'p4-8', 'the smaller columns'],
  ['misere 1 1 2', 'p3-2', 'the move for normal play'],
  ['misere 2 3', 'p1-2', 'hands over the ending'],
])('in %s, the move %s is told its mistake', (text, move, mistake) => {
  expect(moveMistake(at(text), move, 'nim-sum')).toContain(mistake);
});

test.each([
  ['1 3 4', 'nim-sum', '1 + 3 = 4'],
  ['3 5 6', 'nim-sum', 'Did you carry'],
  ['4 4', 'moves', 'copies you'],
  ['misere 1 1 1', 'nim-sum', 'if the last match won'],
  ['misere 2 2', 'nim-sum', 'both rules give the same winner'],
])('the wrong winner of %s is told its mistake', (text, voice, mistake) => {
  expect(outcomeMistake(at(text), voice)).toContain(mistake);
});

test.each([
  [9n, 'you carried'],
  [7n, 'wherever a column has a 1'],
  [101n, 'right binary digits'],
  [13n, 'as large as 8'],
  [4n, 'column of 1s'],
])('6 ⊕ 3 = %d is told its mistake', (given, mistake) =>
  expect(nimSumMistake([6n, 3n], given)).toContain(mistake),
);

test.each([
  ['1101', 'backwards'],
  ['111', 'hold its place'],
  ['1010', '8 + 2 = 10, not 11'],
])('11 in binary as %s is told its mistake', (digits, mistake) =>
  expect(binaryMistake(11n, digits)).toContain(mistake),
);
