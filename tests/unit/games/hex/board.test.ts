import { expect, test } from 'vitest';
import {
  cellName,
  chainOwner,
  mirrorCell,
  mirrored,
  neighbours,
  parseCell,
  winningChain,
} from '#games/hex/board.ts';
import { at } from '../../../support/games.ts';

const boardOf = (text) => at(text).state.board;
const names = (size, cells) => cells.map((cell) => cellName(size, cell)).join(' ');

test.each([
  ['b2', 'b1 c1 c2 b3 a3 a2'],
  ['a1', 'b1 a2'],
  ['d1', 'd2 c2 c1'],
  ['d3', 'd2 c3'],
])('on 4×3, %s touches %s', (name, touching) => {
  const size = { columns: 4, rows: 3 };
  expect(names(size, neighbours(size, parseCell(size, name).value))).toBe(touching);
});

test('a chain is a shortest one, in order from side to side', () => {
  const board = boardOf('hex 3 first=a1,b1,c1,c2,b3,c3,a3');
  expect(winningChain(board, 'first')).toHaveLength(3);
  expect(names(board, winningChain(board, 'first'))).toMatch(/^c1 c2 [bc]3$/);
  expect(winningChain(board, 'second')).toBeUndefined();
});

test('a corner belongs to both its sides, and only one diagonal is a chain', () => {
  expect(chainOwner(boardOf('hex 2 first=b1,a2'))).toBe('first');
  expect(chainOwner(boardOf('hex 2 second=b1,a2'))).toBe('second');
  expect(chainOwner(boardOf('hex 2 first=a1,b2'))).toBeUndefined();
});

test('the mirror exchanges columns with rows and colour with colour', () => {
  const board = boardOf('hex 4x2 first=d1 second=a2,c2');
  expect(mirrored(board)).toEqual(boardOf('hex 2x4 first=b1,b3 second=a4'));
  expect(mirrored(mirrored(board))).toEqual(board);
  expect(cellName(mirrored(board), mirrorCell(board, 3))).toBe('a4');
});
