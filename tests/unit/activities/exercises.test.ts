import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerBySearch } from '#engine/answer.ts';
import { judgeMove, judgeOutcome } from '#activities/judge.ts';
import { matchTo } from '#activities/tags.ts';
import { matchToLose } from '#activities/seats.ts';
import { firstGap, jumble } from '#activities/order-proof/model.ts';
import { AMPLE, at, smallPositions, withoutTheory } from '../../support/games.ts';

test('exactly the winning moves are accepted', async () => {
  await fc.assert(
    fc.property(smallPositions, (position) => {
      const moves = [...position.game.moves(position.state)];
      const accepted = moves.filter((move) => judgeMove(position, move) === 'right');
      expect(accepted).toEqual(answerBySearch(position, AMPLE).winningMoves);
    }),
  );
});

test('an unsettled position never marks a student wrong', () => {
  const position = withoutTheory(at('20 30 40'));
  const budget = { seed: 1, nodes: 10 };
  expect(judgeOutcome(position, true, budget)).toBe('unknown');
  expect(judgeOutcome(position, false, budget)).toBe('unknown');
  expect(judgeMove(position, 'p1-1', budget)).toBe('unknown');
});

test('a reader who wrongly says “losing” takes the other seat', () => {
  expect(matchToLose(at('3 5')).seat).toBe('second');
  expect(matchToLose(at('4 4')).seat).toBe('first');
});

test('a lesson seats its reader by a proof, and never by an unknown outcome', () => {
  expect(matchTo('win', 'here', at('4 4')).seat).toBe('second');
  expect(matchTo('win', 'here', at('hex 4 b2')).seat).toBe('first');
  expect(matchTo('lose', 'here', at('wythoff 100 200')).seat).toBe('second');
  expect(() => matchTo('win', 'here', at('hex 11 a1'))).toThrow('here: The winner of');
});

test('every valid order of a proof is accepted, and no other', () => {
  const needs = { a: [], b: ['a'], c: ['a'], d: ['b', 'c'] };
  const orders = (left) =>
    left.length
      ? [...left].flatMap((id) => orders(left.replace(id, '')).map((rest) => id + rest))
      : [''];
  const lines = (order) => [...order].map((id) => ({ id, needs: needs[id] }));

  expect(orders('abcd').filter((order) => !firstGap(lines(order)))).toEqual(['abcd', 'acbd']);
  expect(firstGap(lines('abdc'))).toEqual({ index: 2, missing: 'c' });
  expect(firstGap(jumble(lines('abcd')))).toBeDefined();
});
