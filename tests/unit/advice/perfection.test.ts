import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertMove, expertOutcome, isExpertPerfect } from '#advice/experts.ts';
import { isHurried } from '#advice/jobs.ts';
import { after, formatPosition } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { at } from '../../support/games.ts';
import { randomSetUp } from '../../support/hexGames.ts';

const crowded = [false, true].map((misere) =>
  formatPosition(randomSetUp({ columns: 6, rows: 6 }, 16, misere, seeded(1))),
);

test.each([
  'nim 1 3 6 11',
  'tictactoe',
  'tictactoe misere',
  'chomp 7x6',
  'chomp 26x2',
  'hex 4',
  'hex misere 4',
  'hex:swap 4',
  'hex:swap misere 4 a1',
  'hex 2x8',
  'hex 6',
  'hex 6 a3',
  'hex 5x7',
  'hex:swap 6 b2',
  'hex:swap 6 a2',
  ...crowded,
])('perfect play is promised from %s, and the promise is kept to the end', (text) => {
  const random = seeded(1);
  for (let position = at(text); !position.game.ending(position.state);) {
    expect(isExpertPerfect(position)).toBe(true);
    const { move, proved } = expertMove(position, 'perfect', STANDARD_BUDGET);
    const [had, left] = [position, after(position, move)].map(
      (each) => expertOutcome(each, STANDARD_BUDGET).outcome,
    );
    expect(proved).toBe(true);
    expect(left).toBe({ win: 'loss', loss: 'win', draw: 'draw' }[had]);
    position = after(position, position.game.randomMove(position.state, random));
  }
});

test.each(['hex 7', 'hex misere 17x1', 'chomp 9x9', 'chomp 26x26'])(
  'it is not promised from %s',
  (text) => {
    expect(isExpertPerfect(at(text))).toBe(false);
  },
);

test('only a move that need not be perfect is hurried', () => {
  expect(isHurried({ kind: 'move', position: 'hex 7' })).toBe(true);
  expect(isHurried({ kind: 'move', position: 'hex misere 4' })).toBe(false);
  expect(isHurried({ kind: 'answer', position: 'hex 7' })).toBe(false);
});

test('what a page imports does not bring in the Hex solver or player', () => {
  const files = new Set(
    ['advice/adviser', 'advice/strength', 'games/notation'].map((name) => `src/${name}.ts`),
  );
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;=]*from '(.+)'/gm,
    );
    for (const [, path] of imports)
      files.add(path.startsWith('#') ? `src/${path.slice(1)}` : join(dirname(file), path));
  }
  expect(files).toContain('src/games/hex/board.ts');
  expect([...files].filter((file) => /solver|player|jobs|experts/.test(file))).toEqual([]);
});
