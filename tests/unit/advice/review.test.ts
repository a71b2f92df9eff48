import { expect, test, vi } from 'vitest';
import { createAdviser } from '#advice/adviser.ts';
import { review } from '#engine/review.ts';
import { replay } from '#engine/playthrough.ts';
import { AMPLE, at, withoutTheory } from '../../support/games.ts';

test('marks each move that threw away a win, with a winning move in its place', () => {
  const game = replay(at('2 3'), ['p2-2', 'p2-1', 'p1-2']).value;
  expect(review(game, AMPLE)).toEqual([
    { kind: 'threw-win', better: 'p2-1' },
    { kind: 'threw-win', better: 'p1-1' },
    { kind: 'kept-win' },
  ]);
});

test('does not blame a player who had no win', () => {
  const game = replay(at('1 1'), ['p1-1', 'p2-1']).value;
  expect(review(game, AMPLE)).toEqual([{ kind: 'no-win' }, { kind: 'kept-win' }]);
});

test('blames nobody for a position that it could not settle', () => {
  const game = replay(withoutTheory(at('20 30 40')), ['p1-1']).value;
  expect(review(game, { seed: 1, nodes: 10 })).toEqual([{ kind: 'unknown' }]);
});

test('the adviser answers by formula, and hands a search to its runner', async () => {
  const runner = vi.fn();
  const done = vi.fn();
  const adviser = createAdviser(runner, () => import('#advice/formulas.ts'));

  const cancel = adviser.answer(at('1 2'), { done });
  cancel();
  adviser.answer(at('1 3 6 11'), { done });
  await vi.dynamicImportSettled();
  expect(done.mock.calls[0][0].winningMoves).toEqual(['p4-7']);
  expect(runner).not.toHaveBeenCalled();

  adviser.answer(withoutTheory(at('1 2')), { done });
  adviser.search(at('1 2'), 99, { done });
  expect(runner.mock.calls.map(([job]) => job.kind)).toEqual(['answer', 'search']);
  expect(done).toHaveBeenCalledOnce();
});
