import { expect, test } from 'vitest';
import { expertReview } from '#advice/experts.ts';
import { advance, begin, otherSeat, seatOfTurn, turns, winner } from '#engine/playthrough.ts';
import { seeded } from '#engine/random.ts';
import { createSearch } from '#engine/search.ts';
import { lastMoveOf, neverHadAWin, verdictOn } from '#gameplay/commentary.ts';
import { newMatch } from '#gameplay/match.ts';
import { definitions } from '#games/notation.ts';
import { AMPLE, at } from '../../support/games.ts';

function randomGame(text, seed) {
  const random = seeded(seed);
  let game = begin(at(text));
  while (!winner(game))
    game = advance(game, game.position.game.randomMove(game.position.state, random)).value;
  return game;
}

test.each([
  '1 2 3',
  '2 3',
  'misere 1 1 2',
  'tictactoe',
  'tictactoe b2 a1 c3',
  'hex 2',
  'chomp 3x2',
  'kayles misere 4',
])('what a loser is told about %s is true, by the general search', (text) => {
  const { solve } = createSearch(AMPLE);
  for (let seed = 1; seed <= 25; seed++) {
    const game = randomGame(text, seed);
    if (winner(game) === 'draw') continue;
    const loser = otherSeat(winner(game));
    const marks = expertReview(game, AMPLE);
    const own = [...turns(game)].filter(({ index }) => seatOfTurn(index) === loser);
    const hadAWin = own.some(({ before }) => solve(before).outcome === 'win');
    const words = neverHadAWin(game.start, loser, marks) ?? '';

    expect(words.includes('never had a sure win')).toBe(!hadAWin);
    expect(verdictOn(newMatch(text), game.start, winner(game), marks).includes('threw away')).toBe(
      hadAWin,
    );
    if (words.includes('starter can force')) expect(solve(game.start).outcome).toBe('win');
    if (words.includes('No first move')) expect(solve(game.start).outcome).not.toBe('win');
  }
});

test('a second player who loses a drawn game is not told that the starter could force a win', () => {
  const game = ['b2', 'b1', 'a1', 'c3', 'a3', 'a2', 'c1'].reduce(
    (so, move) => advance(so, move).value,
    begin(at('tictactoe')),
  );
  expect(neverHadAWin(game.start, 'second', expertReview(game, AMPLE))).toBe(
    'You never had a sure win.',
  );
});

test.each(definitions)('a move of $word is reported in the past tense', ({ opening }) => {
  const words = lastMoveOf(newMatch(opening, { opponent: 'person' }), randomGame(opening, 1));
  expect(words).toMatch(/ (took|said|bit|put|split|cut|slid|played|moved|turned) /);
});
