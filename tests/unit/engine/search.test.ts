import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { AMPLE, at, smallPositions, tableGame } from '../../support/games.ts';

test('prefers a win to a draw, and a draw to a loss', () => {
  const game = tableGame({
    lost: 'loss',
    won: 'win',
    drawn: 'draw',
    canWin: ['drawn', 'lost', 'won'],
    canDraw: ['won', 'drawn'],
    doomed: ['won', 'canWin'],
  });
  for (let seed = 0; seed < 20; seed++) {
    const outcomes = ['canWin', 'canDraw', 'doomed'].map(
      (state) => createSearch({ seed, nodes: 100 }).solve({ game, state }).outcome,
    );
    expect(outcomes).toEqual(['win', 'draw', 'loss']);
  }
});

test('says unknown, with the reason, when its nodes run out', () => {
  const search = createSearch({ seed: 1, nodes: 1000 });
  expect(search.solve(at('20 30 40 50'))).toEqual({
    outcome: 'unknown',
    reason: 'The search reached its limit of 1,000 positions.',
  });
  expect(search.nodesSpent()).toBe(1000);
});

test('a small budget gives unknown or the truth, never a guess', async () => {
  await fc.assert(
    fc.property(smallPositions, fc.nat(200), fc.nat(), (position, nodes, seed) => {
      const { outcome } = createSearch({ seed, nodes }).solve(position);
      expect(['unknown', position.game.theory.outcome(position.state)]).toContain(outcome);
    }),
  );
});

test('the clock is an extra stop', () => {
  const search = createSearch({ ...AMPLE, outOfTime: (nodes) => nodes > 500 });
  expect(search.solve(at('20 30 40 50')).reason).toBe('The search ran out of time.');
});

test('stops before huge positions fill the memory', () => {
  const huge = at(Array(1000).fill('9'.repeat(100)).join(' '));
  expect(createSearch(AMPLE).solve(huge).reason).toMatch(/memory limit of 256 MB/);
});

test('the seed fixes the work done', () => {
  const spent = (seed) => {
    const search = createSearch({ seed, nodes: 1e6 });
    search.solve(at('5 9 11 14'));
    return search.nodesSpent();
  };
  expect(spent(1)).toBe(spent(1));
  expect(spent(1)).not.toBe(spent(2));
});

test('follows a game deeper than the call stack', () => {
  const table = { 0: 'loss' };
  for (let state = 1; state <= 50_000; state++) table[state] = [String(state - 1)];
  expect(createSearch(AMPLE).solve({ game: tableGame(table), state: '50000' }).outcome).toBe(
    'loss',
  );
});

test('one search keeps the two rules apart', () => {
  const search = createSearch(AMPLE);
  const outcomes = ['1 1', 'misere 1 1', '1 1'].map((text) => search.solve(at(text)).outcome);
  expect(outcomes).toEqual(['loss', 'win', 'loss']);
});

test('a line too deep for the memory is given up, by either search', () => {
  const budget = { seed: 1, nodes: 100_000 };
  const endless = at('subtraction:1 99999999');
  expect(createSearch(budget).solve(endless).reason).toContain('memory limit');
  expect(createValueSearch(budget)(endless).error).toContain('memory limit');
});

test('a line of play through positions of 1,000 piles is counted against the memory', () => {
  const piles = Array.from({ length: 1000 }, (_, pile) => pile + 1).join(' ');
  const search = createSearch({ seed: 1, nodes: Infinity });
  expect(search.solve(at(`multiheap ${piles}`)).reason).toContain('memory limit of 256 MB');
  // Each holds about 50 KB, and a collector lets a few times that gather.
  expect(search.nodesSpent()).toBeLessThan(1000);
});
