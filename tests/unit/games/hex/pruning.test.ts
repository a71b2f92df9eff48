// Each of the solver's shortcuts by itself, against brute force.
import { expect, test } from 'vitest';
import { otherSeat } from '#engine/playthrough.ts';
import { seeded } from '#engine/random.ts';
import { cellName, chainOwner, emptyCells } from '#games/hex/board.ts';
import { findConnections } from '#games/hex/solver/explanation.ts';
import { survey } from '#games/hex/solver/survey.ts';
import { at } from '../../../support/games.ts';
import {
  canJoin,
  filled,
  onlyWithin,
  smallSetUps,
  winnerByBruteForce,
  winsByBruteForce,
} from '../../../support/hexBruteForce.ts';

const SEATS = ['first', 'second'];
const surveyed = smallSetUps(1500, 12, seeded(1)).map(({ board, next }) => ({
  board,
  next,
  ...survey(board, next),
}));
const unsettled = surveyed.filter(({ proof }) => !proof);

/** Up to so many of the cases that a rule applies to, of which there must be a fair number. */
function casesOf(all, applies, count = 40) {
  const cases = all.filter(applies).slice(0, count);
  expect(cases.length).toBeGreaterThanOrEqual(count / 2);
  return cases;
}

const withCaptures = (board, captured) =>
  SEATS.reduce((before, seat) => filled(before, captured[seat], seat), board);

test('a dead cell changes the winner of no way to fill the board', () => {
  const isSmall = ({ board, dead }) => dead.length > 0 && emptyCells(board).length <= 10;
  for (const { board, dead, captured } of casesOf(surveyed, isSmall)) {
    const start = withCaptures(board, captured);
    const others = emptyCells(start).filter((cell) => !dead.includes(cell));
    for (let taken = 0; taken < 2 ** others.length; taken++) {
      const firsts = others.filter((_, place) => (taken >> place) & 1);
      const full = filled(filled(start, others, 'second'), firsts, 'first');
      const [one, other] = SEATS.map((seat) => chainOwner(filled(full, dead, seat)));
      expect(one).toBe(other);
    }
  }
});

test('filling in captured cells changes no winner, whoever moves', () => {
  const hasCaptures = ({ captured }) => captured.first.length + captured.second.length > 0;
  for (const { board, captured } of casesOf(surveyed, hasCaptures, 100)) {
    for (const next of SEATS) {
      expect(winnerByBruteForce(withCaptures(board, captured), next)).toBe(
        winnerByBruteForce(board, next),
      );
    }
  }
});

test('every connection holds within its carrier, and one with a key holds once that is played', () => {
  let checked = 0;
  for (const { board, next } of surveyed.slice(0, 300)) {
    for (const { from, to, carrier, key } of findConnections(board, next, false)) {
      const start = filled(onlyWithin(board, next, carrier), [key], next);
      expect(canJoin(start, next, from, to, false)).toBe(true);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('every move outside the must-play region loses', () => {
  const isNarrowed = ({ board, mustPlay }) => mustPlay.length < emptyCells(board).length;
  for (const { board, next, mustPlay } of casesOf(unsettled, isNarrowed, 30)) {
    const outside = emptyCells(board).filter((cell) => !mustPlay.includes(cell));
    expect(outside.filter((cell) => winsByBruteForce(board, next, cell))).toEqual([]);
  }
});

test('a vulnerable move has a reply after which its colour does not matter', () => {
  for (const { board, next, vulnerable, captured } of casesOf(
    surveyed,
    (each) => each.vulnerable.length > 0,
    20,
  )) {
    const start = withCaptures(board, captured);
    const [cell] = vulnerable;
    const others = emptyCells(start).filter((other) => other !== cell);
    const kills = (reply) => {
      const rest = others.filter((other) => other !== reply);
      const replied = filled(filled(start, rest, 'second'), [reply], otherSeat(next));
      for (let taken = 0; taken < 2 ** rest.length; taken++) {
        const full = filled(
          replied,
          rest.filter((_, place) => (taken >> place) & 1),
          'first',
        );
        const [one, other] = SEATS.map((seat) => chainOwner(filled(full, [cell], seat)));
        if (one !== other) return false;
      }
      return true;
    };
    expect(others.some(kills)).toBe(true);
  }
});

test('where a vulnerable or dominated move wins, so does a move that is kept', () => {
  let droppedWins = 0;
  for (const each of casesOf(surveyed, ({ dominated }) => dominated.length > 0, 200)) {
    const start = filled(withCaptures(each.board, each.captured), each.dead, 'first');
    const wins = (cell) => winsByBruteForce(start, each.next, cell);
    const dropped = [...each.vulnerable, ...each.dominated];
    if (!dropped.some(wins)) continue;
    droppedWins++;
    expect(emptyCells(start).some((cell) => !dropped.includes(cell) && wins(cell))).toBe(true);
  }
  expect(droppedWins).toBeGreaterThan(50);
});

test('all the rules together leave a winning move, if there is one', () => {
  for (const { board, next, moves } of casesOf(unsettled, () => true, 30)) {
    const wins = moves.some(({ cell }) => winsByBruteForce(board, next, cell));
    expect(wins).toBe(winnerByBruteForce(board, next) === next);
  }
});

test('a position that is settled at a glance is won within its carrier', () => {
  for (const { board, next, proof } of casesOf(surveyed, ({ proof }) => proof, 300)) {
    const { winner, key, carrier } = proof;
    const start = filled(onlyWithin(board, winner, carrier), [key], winner);
    expect(key !== undefined).toBe(winner === next);
    expect(winnerByBruteForce(start, otherSeat(winner))).toBe(winner);
  }
});

test('the well-known shapes are seen', () => {
  const seen = (text) => {
    const { board, next } = at(text).state;
    const { dead, captured } = survey(board, next);
    return [dead, captured.first].map((cells) => cells.map((cell) => cellName(board, cell)));
  };
  expect(seen('hex 9 e2')).toEqual([[], ['e1', 'f1']]);
  expect(seen('hex 9 first=e4,f4,f5,e6')).toEqual([['e5'], []]);
});
