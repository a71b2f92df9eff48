import { expect, test } from 'vitest';
import { formatPosition } from '#engine/game.ts';
import { advance, begin, replay, seek, winner } from '#engine/playthrough.ts';
import { at } from '../../support/games.ts';

const played = replay(at('1 2'), ['p2-1', 'p1-1', 'p2-1']).value;

test('undo and redo move the cursor and keep the moves', () => {
  const undone = seek(played, 1);
  expect(formatPosition(undone.position)).toBe('nim 1 1');
  expect(seek(undone, 99)).toEqual(played);
  expect(seek(undone, -1).position).toEqual(played.start);
});

test('a new move drops the undone ones', () => {
  expect(advance(seek(played, 1), 'p2-1').value.moves).toEqual(['p2-1', 'p2-1']);
});

test('a bad move is named by its number', () => {
  expect(replay(at('1 2'), ['p1-1', 'p1-1']).error).toMatch(/^Move 2, “p1-1”.*Pile 1 is empty/);
  expect(replay(at('1'), ['p1-1', 'p1-1']).error).toMatch(/The game is over/);
  expect(replay(at('1'), [], 1).error).toMatch(/no move 1/);
});

test('the last mover wins normal play and loses misère play', () => {
  expect(winner(played)).toBe('first');
  expect(winner(replay(at('misere 1 2'), played.moves).value)).toBe('second');
  expect(winner(begin(at('1')))).toBeUndefined();
});
