import { expect, test } from 'vitest';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertMove } from '#advice/experts.ts';
import { LEVELS } from '#engine/levels.ts';
import { after } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { cellName, emptyCells } from '#games/hex/board.ts';
import { isWorthSwapping } from '#games/hex/player/player.ts';
import openings from '../../../fixtures/hex-openings.json';
import { at } from '../../../support/games.ts';
import { againstRandom, winnerBetween } from '../../../support/hexGames.ts';
import { referencePositions, textOf } from '../../../support/hexReference.ts';

const movesOver = (text, nodes, level = 'perfect') => [
  ...new Set(indices(6).map((seed) => expertMove(at(text), level, { seed, nodes }).move)),
];

test.each([
  'hex 1',
  'hex 26',
  'hex 26 m13',
  'hex 1x26',
  'hex 26x1',
  'hex misere 1',
  'hex misere 26x1',
  'hex misere 9',
  'hex:swap 2',
  'hex:swap 2 a1',
  'hex:swap 9',
  'hex:swap misere 9 a1',
  'hex 7 d4 pass',
  'hex 7 second=a4,b4,c4,d4,e4,f4',
])('every level has a legal move in %s on any budget, the same for the same seed', (text) => {
  const position = at(text);
  for (const level of LEVELS) {
    for (const budget of [{ nodes: 0 }, { nodes: 2000 }, { nodes: 1e9, outOfTime: () => true }]) {
      const choose = () => expertMove(position, level, { seed: 3, ...budget });
      expect([...position.game.moves(position.state)]).toContain(choose().move);
      expect(choose()).toEqual(choose());
    }
  }
});

test.each(['hex 9 e5', 'hex 13 g7', 'hex misere 7'])(
  'gives an estimate and no proof in %s',
  (text) => {
    const { proved, estimate } = expertMove(at(text), 'perfect', { seed: 1, nodes: 5000 });
    expect(proved).toBe(false);
    expect(Math.abs(estimate - 0.5)).toBeLessThan(0.25);
  },
);

test('the same seed and nodes give the same choice, whatever was searched in between', () => {
  const choose = (text) => expertMove(at(text), 'perfect', { seed: 5, nodes: 40_000 });
  const first = choose('hex 8 a3 d5');
  for (const other of ['hex 26 c3', 'hex 8 a3 d5 e4', 'hex misere 8']) choose(other);
  expect(choose('hex 8 a3 d5')).toEqual(first);
});

test('the solver takes over before the board is nearly full', () => {
  const { size, moves, winningMoves } = referencePositions.find(
    ({ size, moves, winningMoves }) => size ** 2 - moves.length > 40 && winningMoves.length === 3,
  );
  const choice = expertMove(at(textOf({ size, moves })), 'perfect', STANDARD_BUDGET);
  expect(choice).toEqual({ move: expect.toBeOneOf(winningMoves), proved: true });
});

test('the steady player can lose a won game, and the levels come in order', () => {
  const winners = (levels, text) =>
    new Set(indices(6).map((seed) => winnerBetween(levels, text, seed, 20_000)));
  expect(winners(['perfect', 'steady'], 'hex 6 c3')).toContain('perfect');
  expect(winners(['steady', 'gentle'], 'hex 7')).toEqual(new Set(['steady']));
});

test.each([0, 5000])('takes a win in one and blocks a loss in one on %i nodes', (nodes) => {
  const stones = 'hex 7 first=d1,d2,d3,d4,d5,d6 second=c7';
  expect(movesOver(stones, nodes)).toEqual(['d7']);
  expect(movesOver(stones, nodes, 'gentle')).toEqual(['d7']);
  expect(movesOver(stones, nodes, 'steady')).toEqual(['d7']);
  expect(movesOver(`${stones} next=second`, nodes, 'steady')).toEqual(['d7']);
  expect(movesOver(`${stones} next=second`, nodes)).toEqual(['d7']);
});

test.each([
  ['a bridge', 'hex 11 first=f5,e7 second=b2 next=second e6', 'f6'],
  ['an edge bridge', 'hex 12 first=f2,f3 second=b9 next=second f1', 'g1'],
  [
    'the end of a long chain',
    'hex 11 first=f2,f3,f4,f5,f6,f7,f8,e10 second=d5,h5,e4,g3,e3,g2,e2 next=second f1',
    'g1',
  ],
  ['a bridge of the second player', 'hex 11 second=e6,g5 first=b2 f5', 'f6'],
  ['an edge bridge of the second player', 'hex 19 second=r9,q9 s9', 's8'],
])('saves %s', (_name, text, reply) => {
  expect(movesOver(text, 5000)).toEqual([reply]);
});

test('finishes a won game in as few moves as it can', () => {
  let position = at('hex 7 first=e2,d4,c6');
  let stones = 0;
  for (; !position.state.joined; stones++) {
    position = after(
      position,
      expertMove(position, 'perfect', { seed: stones, nodes: 20_000 }).move,
    );
    if (!position.state.joined) position = after(position, 'pass');
  }
  expect(stones).toBe(4);
});

test('on a small board, of many winning moves it takes the one that ends the game', () => {
  expect(movesOver('hex 4 first=b1,b2,b3 second=a4', 200_000)).toEqual(['b4']);
});

test('in Reverse Hex it does not join its sides while it has a choice', () => {
  const text = 'hex misere 2x12 first=a1,a2,a3,a4,a5,a6,a7,a8,a9,a10,a11';
  expect(movesOver(text, 0)).not.toContain('a12');
});

test('swaps a strong opening and leaves a weak one', () => {
  expect(movesOver('hex:swap 11 f6', 2000)).toEqual(['swap']);
  expect(movesOver('hex:swap 11 a1', 2000)).not.toContain('swap');
  expect(movesOver('hex:swap 11', 2000)).not.toContain('f6');
});

test.each(openings.boards.filter(({ size }) => size >= 2))(
  'it swaps the winning openings of size $size, and past its table misjudges at most four',
  ({ size, winningMoves }) => {
    const { board } = at(`hex ${size}`).state;
    const misjudged = emptyCells(board).filter(
      (cell) => isWorthSwapping(board, cell) !== winningMoves.includes(cellName(board, cell)),
    );
    expect(misjudged.length).toBeLessThanOrEqual(size <= 7 ? 0 : 4);
  },
);

test.each(['hex 7', 'hex 6x5 c3', 'hex:swap 7', 'hex misere 6'])(
  'beats random play in %s',
  (text) => {
    expect(indices(4).filter((seed) => !againstRandom(text, seed, 5000).won)).toEqual([]);
  },
);
