import { expect, test } from 'vitest';
import { seeded, shuffled } from '#engine/random.ts';
import { chainOwner, emptyCells, mirrorCell, withStone } from '#games/hex/board.ts';
import { aboutFold, FOLDED, howItEnded, viewOf } from '#games/hex/figures/stealing/narration.ts';
import { playPair, sameCell } from '#games/hex/stealing.ts';
import { breakages } from '#games/hex/figures/stealing/breakages.ts';
import { isPlayable, momentsOf, objection, withChoice } from '#games/hex/figures/stealing/run.ts';
import { tally } from '#games/hex/figures/stealing/tallying.ts';
import { conclusionOf } from '#games/hex/figures/stealing/conclusion.ts';
import { ISLANDS } from '../../support/islands.ts';
import { at } from '../../support/games.ts';

const lastScene = (name) =>
  breakages()
    .find((found) => found.name === name)
    .scenes.at(-1);
const endingOf = (text) => at(text).game.ending(at(text).state);

test('without reflecting, Black has a chain and White none', () => {
  const { a, b } = lastScene('Copy without reflecting').views;
  expect([chainOwner(a.board), chainOwner(b.board)]).toEqual(['second', undefined]);
});

test('in Reverse Hex, it is the spare that completes the losing chain', () => {
  const { board, spare } = lastScene('Reverse Hex').views.a;
  expect([chainOwner(board), chainOwner(withStone(board, spare, null))]).toEqual([
    'first',
    undefined,
  ]);
});

test('tic-tac-toe is played to a draw, and the swap to a win for Black', () => {
  expect(endingOf(Object.values(lastScene('Tic-tac-toe').positions)[0])).toBe('draw');
  expect(at(Object.values(lastScene('The swap rule').positions)[0]).state.joined).toBe('second');
});

test.each(['random', 'gentle', 'perfect'])(
  'the %s player never wins both boards, and the tally sees both endings',
  (level) => {
    const result = tally({ side: 4, level, pairs: 80, seed: 1, reflects: true });
    expect(result['black-alone'].count).toBe(0);
    expect(result['one-each'].count + result.spare.count).toBe(80);
    expect([result['one-each'].example.due.ending, result.spare.example.due.ending]).toEqual([
      'one-each',
      'spare',
    ]);
  },
);

test('the tally can fail: a thief who forgets to reflect is caught', () => {
  const result = tally({ side: 4, level: 'random', pairs: 80, seed: 1, reflects: false });
  expect(result['black-alone'].count).toBeGreaterThan(10);
});

const run = { side: 3, black: ['b2', 'c1', 'c2', 'a1'], spares: [], cursor: 3 };

test('a new choice replaces the moves after the cursor', () => {
  expect(withChoice(run, 'black', 6)).toEqual({
    side: 3,
    black: ['b2', 'a3'],
    spares: [],
    cursor: 4,
  });
});

test('a run with a taken cell, an unknown cell or a stray cursor is not playable', () => {
  expect(isPlayable(run, 'black')).toBe(true);
  for (const change of [{ black: ['a1'] }, { black: ['z9'] }, { cursor: 99 }]) {
    expect(isPlayable({ ...run, ...change }, 'black')).toBe(false);
  }
});

test('a thief’s wrong copy is told its mistake', () => {
  const pair = momentsOf({ side: 3, black: ['c1'], spares: ['a1'], cursor: 2 }, 'thief').at(2);
  expect(objection(pair, 'thief', 'b', 2)).toContain('without reflecting');
  expect(objection(pair, 'thief', 'a', 6)).toContain('The move is in the imagined game');
  expect(objection(pair, 'thief', 'b', 6)).toBeUndefined();
});

test('the fold says what is really left over', () => {
  const moments = momentsOf(run, 'black');
  expect(aboutFold(moments[3], FOLDED)).toContain('Left over: a1 (the spare).');
  expect(aboutFold(moments[2], FOLDED)).toContain('b2 (not yet copied)');
});

/** Whether these cells alone join a player's sides. */
function joins(board, cells, seat) {
  const alone = {
    ...board,
    cells: board.cells.map((owner, cell) => (cells.includes(cell) ? owner : null)),
  };
  return chainOwner(alone) === seat;
}

test.each([
  ['reflects', undefined, ['that very chain', 'spare’s help', 'The Thief lost']],
  [
    'forgets to reflect',
    sameCell,
    [
      'that very chain',
      'spare’s help',
      'by luck',
      'no chain in either',
      'The book loses the imagined game before',
      'The book loses the real game before',
    ],
  ],
])('all that is said of an ending is true, when the thief %s', (_name, copy, kinds) => {
  const random = seeded(1);
  const anywhere = (board) => shuffled(emptyCells(board), random)[0];
  const said = [];
  for (let round = 0; round < 4000; round++) {
    const end = playPair(2 + (round % 3), { black: anywhere, spare: anywhere, copy }).at(-1);
    const words = howItEnded(end);
    const [whites, blacks] = ['first', 'second'].map((seat) =>
      ['a', 'b'].find((side) => chainOwner(end[side]) === seat),
    );
    const [white, black] = [whites, blacks].map((side) => side && viewOf(end, side).chain);
    said.push(words);

    const sideIn = (pattern) => ({ real: 'a', imagined: 'b' })[pattern.exec(words)?.[1]];
    expect([sideIn(/wins the (\w+)/), sideIn(/loses the (\w+)/)]).toEqual([blacks, whites]);
    if (words.includes('The Thief lost')) expect(blacks).toBe('a');
    if (whites) expect(joins(end[whites], white, 'first')).toBe(true);
    if (words.includes('spare’s help')) {
      const others = [...end.a.cells.keys()].filter((cell) => cell !== end.spare);
      expect([whites, joins(end.a, others, 'first')]).toEqual(['a', false]);
    }
    if (whites && blacks) {
      const isCopy = black.map((cell) => mirrorCell(end.a, cell)).join() === white.join();
      expect(words.includes('that very chain')).toBe(isCopy);
    }
  }
  expect(kinds.filter((kind) => !said.some((words) => words.includes(kind)))).toEqual([]);
});

test('the proof’s game is lopsided, and its clash is off the mirror line', () => {
  const { opening } = ISLANDS.find(({ id }) => id === 'the-end').props;
  const moments = momentsOf(opening, 'black');
  const copies = moments.flatMap(({ last }) => (last?.from === undefined ? [] : last));
  const offLine = copies.filter(({ cell, from }) => cell !== from);
  expect(offLine.map(({ kind }) => kind)).toEqual(['copy', 'copy', 'clash', 'copy']);
  const { a, b } = moments.at(-1);
  expect([chainOwner(a), chainOwner(b)]).toEqual(['first', 'second']);
});

test('from any ending, the proof shows the Thief losing, and only then crosses the book out', () => {
  const random = seeded(2);
  const anywhere = (board) => shuffled(emptyCells(board), random)[0];
  for (let round = 0; round < 200; round++) {
    const end = playPair(3, { black: anywhere, spare: anywhere }).at(-1);
    const beats = conclusionOf(end);
    const shown = beats.map(({ pair = end }) => [chainOwner(pair.a), chainOwner(pair.b)]);
    expect(shown).toContainEqual(['second', 'first']);
    expect(shown.filter((owners) => !owners.includes('first'))).toEqual([]);
    expect(beats.findIndex(({ isCrossedOut }) => isCrossedOut)).toBe(beats.length - 1);
  }
});
