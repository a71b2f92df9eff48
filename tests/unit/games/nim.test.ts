import * as fc from 'fast-check';

import { describe, expect, test } from 'vitest';
import { answer, answerBySearch } from '#engine/answer.ts';
import { after, formatPosition } from '#engine/game.ts';
import { createSearch } from '#engine/search.ts';
import { misereNim, nim } from '#games/nim/rules.ts';
import { AMPLE, at, referenceLines, smallPiles, smallPositions } from '../../support/games.ts';

const reference = referenceLines('nim');

describe.each([
  ['formula', answer],
  ['search', answerBySearch],
])('the %s', (name, solve) => {
  test.each(reference)('agrees with the reference on $position', (line) => {
    const position = at(line.position);
    const found = solve(position, AMPLE);
    const left = found.winningMoves.map((move) => formatPosition(after(position, move)));
    expect(found.outcome).toBe(line.wins ? 'win' : 'loss');
    expect(left.sort()).toEqual(line.winningPositions.toSorted());
    if (name === 'formula') expect(found.grundy?.toString()).toBe(line.grundy?.toString());
  });
});

test('the formulas give the outcome and every winning move that the search gives', async () => {
  await fc.assert(
    fc.property(smallPositions, fc.nat(), (position, seed) => {
      const [byFormula, bySearch] = [answer, answerBySearch].map((solve) =>
        solve(position, { ...AMPLE, seed }),
      );
      expect(byFormula.outcome).toBe(bySearch.outcome);
      expect(byFormula.winningMoves.toSorted()).toEqual(bySearch.winningMoves.toSorted());
    }),
    { numRuns: 1000 },
  );
});

test('the Grundy value is the extra pile that makes the search find a loss', async () => {
  const search = createSearch(AMPLE);
  await fc.assert(
    fc.property(smallPiles, (piles) => {
      const state = [...piles, nim.theory.grundy(piles)];
      expect(search.solve({ game: nim, state }).outcome).toBe('loss');
    }),
  );
});

test.each([nim, misereNim])('$name is exact at 100 digits', (game) => {
  const huge = 10n ** 99n;
  // 10^99 is even, so the last pile differs from the second in its lowest digit alone.
  expect(answer({ game, state: [1n, huge, huge + 1n] }, AMPLE).outcome).toBe('loss');
  expect(answer({ game, state: [huge, huge + 1n] }, AMPLE).winningMoves).toEqual(['p2-1']);
  expect(answer({ game, state: [5n, huge] }, AMPLE).winningMoves).toEqual([`p2-${huge - 5n}`]);
});

test.each([
  ['7 from 4', 'p4-7'],
  ['Take 7 from pile 4.', 'p4-7'],
  ['remove 2 matches from row 2', 'p2-2'],
  ['pile 4, take 7', 'p4-7'],
  ['p4-7', 'p4-7'],
  ['all from 3', 'p3-6'],
])('reads the typed move %j', (typed, move) => {
  expect(nim.readMove([1n, 3n, 6n, 11n], typed).value).toBe(move);
});

test('a bare number is a move when one pile is left', () => {
  expect(nim.readMove([0n, 5n], '3').value).toBe('p2-3');
});

test.each([
  ['12 from 4', /only 11 matches/],
  ['0 from 4', /at least 1/],
  ['1 from 5', /no pile 5/],
  ['1 from 0', /no pile 0/],
  ['3', /which pile/],
  ['4 7', /“4 7” is not a move/],
  ['-1 from 2', /not a move/],
  ['', /Type how many/],
])('refuses the typed move %j', (typed, message) => {
  expect(nim.readMove([1n, 3n, 6n, 11n], typed).error).toMatch(message);
});
