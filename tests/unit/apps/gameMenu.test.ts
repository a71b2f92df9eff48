import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MENU, PART_MENU, TAUGHT_IN } from '#apps/play/gameMenu.ts';

test('each game on the Play page points to a lesson that exists', () => {
  const slugs = readdirSync('content/lessons').map((name) => name.replace(/^\d+-|\.mdx$/g, ''));
  expect(slugs).toEqual(expect.arrayContaining(Object.values(TAUGHT_IN)));
});

test('every impartial game can be added to a sum', () => {
  const others = Object.keys(MENU).filter((word) => !(word in PART_MENU));
  expect(others.sort()).toEqual(['hex', 'sum', 'tictactoe']);
});
