import { expect, test } from 'vitest';
import { expertAnswer, isExpertPerfect } from '#advice/experts.ts';
import { cellsOf } from '#games/hex/board.ts';
import { grade, SIDES, tryForPuzzle } from '../../../scripts/findPuzzles.ts';
import { blockIn, IDEAS, ladderFrom } from '#apps/puzzles/puzzle.ts';
import { PUZZLES } from '#apps/puzzles/puzzleList.ts';
import { AMPLE, at } from '../../support/games.ts';

test('there are at least 60 different puzzles, in order of idea, with a dozen of each', () => {
  expect(new Set(PUZZLES.map(({ position }) => position)).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(60);
  const ranks = PUZZLES.map(({ idea }) => IDEAS.indexOf(idea));
  expect(ranks).toEqual(ranks.toSorted());
  for (const rank of IDEAS.keys())
    expect(ranks.filter((each) => each === rank).length).toBeGreaterThanOrEqual(12);
});

test('each has one winning move, its grade, equal stones and a perfect opponent', () => {
  for (const { position, idea, key } of PUZZLES) {
    const start = at(position);
    const { board } = start.state;
    expect(expertAnswer(start, AMPLE), position).toMatchObject({
      winningMoves: [key],
      complete: true,
    });
    expect(grade(start), position).toEqual({ idea, key });
    expect(cellsOf(board, 'first')).toHaveLength(cellsOf(board, 'second').length);
    expect(isExpertPerfect(start), position).toBe(true);
  }
});

test('Black plays each ladder out, and no block throws a win away', () => {
  for (const { position, key } of PUZZLES.filter(({ idea }) => idea === 'ladder')) {
    const ladder = ladderFrom(at(position).state.board, key);
    expect(ladder.length, position).toBeGreaterThanOrEqual(6);
    const outcomeAfter = (moves) => expertAnswer(at([position, ...moves].join(' ')), AMPLE).outcome;
    for (let turn = 1; turn < ladder.length; turn += 2) {
      const played = ladder.slice(0, turn);
      const blocked = [...played, blockIn(ladder, played)];
      expect(blocked).toEqual(ladder.slice(0, turn + 1));
      const wanted = { win: 'loss', loss: 'win' }[outcomeAfter(played)];
      expect(outcomeAfter(blocked), `${position} ${blocked}`).toBe(wanted);
    }
    expect(blockIn(ladder, [key, ladder[1], 'elsewhere'])).toBeUndefined();
  }
});

test.each([
  ['several moves win', 'hex 4'],
  ['White loses', 'hex 5 first=a1 second=c3'],
  ['Black is to move', 'hex 3 a1'],
  ['the move ends the game', 'hex 2 first=a1 second=b1'],
])('a position is no puzzle when %s', (_, position) => {
  expect(grade(at(position))).toBeUndefined();
});

test('the list begins with what the generator finds', () => {
  const seeds = Array.from({ length: 100 }, (_, index) => index + 1);
  const first = seeds.map((seed) => tryForPuzzle(SIDES[0], seed, () => true)).find(Boolean);
  expect(PUZZLES).toContainEqual(first);
});
