import { expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { seeded } from '#engine/random.ts';
import { colourNext, spotsFrom } from '#figures/graphs/colouring.ts';
import { coach } from '#games/nim/coach.ts';
import { findExample, shortfall } from '#activities/build-position/model.ts';
import { BUNDLE_CAPACITY, fits } from '#games/nim/capacity.ts';
import { at, threePilePositions } from '../../../support/games.ts';

test.each(['4 4 4', 'misere 4 4 4'])(
  'colouring %s from the end agrees with the formula',
  (text) => {
    const { game } = at(text);
    const spots = spotsFrom(at(text), false);
    const byFormula = spots.map(({ name, piles }) => [
      name,
      game.theory.outcome(piles.map(BigInt)),
    ]);
    expect(spots).toHaveLength(125);
    expect(colourNext(spots, {}, Infinity)).toEqual(Object.fromEntries(byFormula));
  },
);

test.each(['9 4', '6 10 13', 'misere 2 4 6', '1 2 3 4 5 31'])(
  'drills on %s are fresh, fit, and have both outcomes',
  (text) => {
    const model = at(text);
    const { game } = model;
    const drawn = indices(200).map((seed) => coach.another(model, model.state, seeded(seed)).state);
    for (const piles of drawn) {
      expect(game.key(piles)).not.toBe(game.key(model.state));
      expect(fits(piles, BUNDLE_CAPACITY)).toBe(true);
    }
    const losing = drawn.filter((piles) => game.theory.outcome(piles) === 'loss').length;
    expect(losing).toBeGreaterThan(40);
    expect(losing).toBeLessThan(140);
  },
);

test('the rules disagree exactly where there is one big pile', () => {
  for (const position of threePilePositions(4)) {
    const bigPiles = position.state.filter((size) => size > 1n).length;
    expect(!shortfall(position, { rulesDisagree: true })).toBe(bigPiles === 1);
  }
});

test('an example is found for a goal that can be met, and none for one that cannot', () => {
  expect(findExample(at('7 9 1'), { goal: { outcome: 'loss' }, fixed: 2, most: 15 })).toEqual([
    7n,
    9n,
    14n,
  ]);
  expect(
    findExample(at('1 1 1'), { goal: { winningMoves: 2 }, fixed: 0, most: 15 }),
  ).toBeUndefined();
});
