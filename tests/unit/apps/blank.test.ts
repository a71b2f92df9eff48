import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '#engine/result.ts';
import {
  formatBlank,
  layOut,
  readBlank,
  readBlankLink,
  writeBlankLink,
} from '#apps/paper/blank.ts';
import { footers } from '#platform/printFooters.ts';

const pinned = JSON.parse(
  readFileSync(new URL('../../fixtures/links/paper-v1.json', import.meta.url), 'utf8'),
);

test.each(Object.keys(pinned))('the link %s keeps its meaning', (link) => {
  expect(unwrap(readBlankLink(link))).toEqual(pinned[link]);
  expect(writeBlankLink(pinned[link])).toBe(link);
});

test.each([
  ['hex', ' 11 × 11 ', '11'],
  ['hex', 'Hex 4 by 3', '4x3'],
  ['nim', '(1, 3, 5, 7)', '1 3 5 7'],
  ['nim', 'Nim 3–4–5', '3 4 5'],
])('%s may be typed as %s', (game, typed, expected) => {
  expect(formatBlank(unwrap(readBlank(game, typed)))).toBe(expected);
});

test.each([
  ['hex+27', 'a side is from 1 to 26'],
  ['hex', 'Give a size'],
  ['nim+41', 'each of 1 to 40 strokes'],
  ['nim+0', 'each of 1 to 40 strokes'],
  [`nim${'+1'.repeat(13)}`, 'room for 12 rows'],
  ['hex+5&copies=25', 'from 1 to 24'],
  ['hex+5&v=2', 'version “2”'],
])('%s is refused with the reason', (link, reason) => {
  expect(readBlankLink(link).error).toContain(reason);
});

test('one large board is turned to fill the page, and small ones stand in a grid', () => {
  const eleven = layOut(unwrap(readBlank('hex', '11')), 1);
  expect(eleven.tall).toBe(true);
  expect(eleven.pitch).toBeGreaterThan(11);
  expect(layOut(unwrap(readBlank('hex', '5')), 8)).toMatchObject({
    columns: 2,
    rows: 4,
    tall: false,
  });
});

test('a title in a footer stays text', () => {
  expect(footers({ one: 'A "b" </style>' })).toContain('content: "A \\22 b\\22  \\3c /style>";');
});
