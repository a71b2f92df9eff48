import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerBySearch } from '#engine/answer.ts';
import { LEVELS } from '#engine/levels.ts';
import { chooseMove } from '#engine/opponents.ts';
import { after, play } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { AMPLE, at, smallPositions, tableGame, withoutTheory } from '../../support/games.ts';

const unfinished = smallPositions.filter(({ game, state }) => !game.ending(state));
const movesOver = (seeds, text, level) =>
  indices(seeds).map((seed) => chooseMove(at(text), level, { ...AMPLE, seed }).move);

test('every opponent has a legal move on any budget, and the same one for the same seed', async () => {
  await fc.assert(
    fc.property(
      unfinished,
      fc.constantFrom(...LEVELS),
      fc.nat(),
      fc.nat(50),
      fc.boolean(),
      (known, level, seed, nodes, blind) => {
        const position = blind ? withoutTheory(known) : known;
        const choice = chooseMove(position, level, { seed, nodes });
        expect(play(position, choice.move).ok).toBe(true);
        expect(chooseMove(position, level, { seed, nodes })).toEqual(choice);
      },
    ),
  );
});

test('the perfect player never lets a win go, with a formula or without', async () => {
  await fc.assert(
    fc.property(unfinished, fc.nat(), fc.boolean(), (position, seed, blind) => {
      const { winningMoves } = answerBySearch(position, AMPLE);
      fc.pre(winningMoves.length > 0);
      const choice = chooseMove(blind ? withoutTheory(position) : position, 'perfect', {
        ...AMPLE,
        seed,
      });
      expect(winningMoves).toContain(choice.move);
      expect(choice.proved).toBe(true);
    }),
  );
});

test.each(['1 3 5 7', 'misere 1 3 5 7', '4 4', '3 5 6', 'misere 2 2'])(
  'lost in %s, the perfect player leaves the smallest share of winning replies',
  (text) => {
    const position = at(text);
    const share = (move) => {
      const left = after(position, move);
      return (
        answerBySearch(left, AMPLE).winningMoves.length / [...left.game.moves(left.state)].length
      );
    };
    const least = Math.min(...[...position.game.moves(position.state)].map(share));
    for (const move of movesOver(10, text, 'perfect')) expect(share(move)).toBe(least);
  },
);

test('past its budget the perfect player claims no proof', () => {
  expect(chooseMove(withoutTheory(at('20 30 40')), 'perfect', { seed: 1, nodes: 50 }).proved).toBe(
    false,
  );
});

test('the perfect player takes a draw over a loss', () => {
  const game = tableGame({ won: 'win', drawn: 'draw', start: ['won', 'drawn'] });
  for (const seed of indices(10)) {
    expect(chooseMove({ game, state: 'start' }, 'perfect', { seed, nodes: 99 })).toEqual({
      move: 'drawn',
      proved: true,
    });
  }
});

test('the gentle player mostly finds the win and sometimes errs, but not on the last move', () => {
  const found = movesOver(1000, '1 3 6 11', 'gentle').filter((move) => move === 'p4-7').length;
  expect(found).toBeGreaterThan(550);
  expect(found).toBeLessThan(700);
  expect(new Set(movesOver(100, '0 9', 'gentle'))).toEqual(new Set(['p2-9']));
});

test('the steady player errs less often, and not on the last move', () => {
  const found = movesOver(1000, '1 3 6 11', 'steady').filter((move) => move === 'p4-7').length;
  expect(found).toBeGreaterThan(870);
  expect(found).toBeLessThan(940);
  expect(new Set(movesOver(100, '0 9', 'steady'))).toEqual(new Set(['p2-9']));
});

test('the random player picks each of the 21 moves about equally often', () => {
  const counts = [...Map.groupBy(movesOver(21_000, '1 3 6 11', 'random'), (move) => move).values()];
  expect(counts).toHaveLength(21);
  for (const { length } of counts) expect(Math.abs(length - 1000)).toBeLessThan(130);
});

test.each(LEVELS)('the %s player moves at the limits of the notation', (level) => {
  const position = at(Array(1000).fill('9'.repeat(100)).join(' '));
  expect(play(position, chooseMove(position, level, AMPLE).move).ok).toBe(true);
});
