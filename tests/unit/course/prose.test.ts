// Results in the prose that no Fact or Claim can state. Each is read from its lesson.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { cellName, chainOwner, emptyBoard, parseCell, withStone } from '#games/hex/board.ts';
import { PUBLISHED_OPENINGS, winningOpenings } from '#games/hex/openings.ts';
import { timesPhi } from '#games/wythoff/pairs.ts';
import { root } from '../../support/cli.ts';

function inLesson(slug, pattern) {
  const folder = join(root, 'content', 'lessons');
  const file = readdirSync(folder).find((name) => name.endsWith(`-${slug}.mdx`));
  return pattern.exec(readFileSync(join(folder, file), 'utf8'))[1];
}

test('1.618 first rounds the wrong way where lesson 7 says', () => {
  const said = inLesson('rings-and-diagonals', /With 1\.618 that first happens at pair (\d+)/);
  const isWrong = (n) => (BigInt(n) * 1618n) / 1000n !== timesPhi(BigInt(n));
  expect(indices(1000).find(isWrong)).toBe(Number(said));
});

test('the twins of lesson 14 give Black a chain on 3×4, whichever of each White takes', () => {
  const size = { columns: 3, rows: 4 };
  const twins = inLesson('so-how-do-you-win', /position="hex 3x4" example="([^"]+)/)
    .split(' ')
    .map((pair) => pair.split('-').map((name) => parseCell(size, name).value));
  expect(new Set(twins.flat()).size).toBe(12);
  for (const choice of indices(2 ** twins.length)) {
    const black = twins.map((pair, index) => pair[(choice >> index) & 1]);
    const board = black.reduce((so, cell) => withStone(so, cell, 'second'), emptyBoard(size));
    expect(chainOwner(board)).toBe('second');
  }
});

test.each([2, 3, 4, 5, 6, 7, 8])(
  'the short diagonal wins on side %i, as lesson 14 says',
  (side) => {
    const size = { columns: side, rows: side };
    const diagonal = indices(side).map((row) => cellName(size, row * side + side - 1 - row));
    const winners = winningOpenings(side) ?? PUBLISHED_OPENINGS[side].cells;
    expect(winners).toEqual(expect.arrayContaining(diagonal));
  },
);
