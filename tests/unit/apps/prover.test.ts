import { expect, test } from 'vitest';
import { columnsOf, exitsOf, pictureOf, trailOf } from '#apps/prove/automaton.ts';
import { OPENING, readLink, writeLink } from '#apps/prove/link.ts';
import { indices } from '#engine/iterables.ts';
import { drawingOf } from '#engine/prover/drawing.ts';
import { evaluate } from '#engine/prover/formula.ts';
import { readConjecture } from '#games/lettered.ts';
import released from '../../fixtures/links/prover-v1.json' with { type: 'json' };

test.each(released)('$link opens, and is written the same', ({ link, opens }) => {
  const { value } = readLink(`#${link}`);
  expect(value).toMatchObject(opens);
  expect(writeLink(value)).toBe(link);
});

test('no link is the opening page', () => {
  expect(readLink('').value).toEqual(OPENING);
});

test.each([
  ['hex+a', /not a game that the prover knows/],
  ['nim+a+b&v=2', /version “2”/],
  ['nim+a+b&losing=a=b&value=a', /both “losing” and “value”/],
  ['nim+misere+a&value=a', /no values/],
  ['nim+a+b+c&others=8', /“8” is not a size/],
  ['nim+a+b&fed=-1', /“-1” is not a number of columns/],
  ['nim+a+b&from=3', /Give 2 numbers/],
  ['nim+a+b&from=3+5&moves=p1-4', /only 3/],
  [`nim+a&losing=${'a'.repeat(2001)}`, /too long/],
])('link %# is refused with its cause', (link, cause) => {
  expect(readLink(link).error).toMatch(cause);
});

test.each([
  ['losing', 'a = b'],
  ['losing', 'a + 1 = b'],
  ['losing', 'a mod 3 = 1 or b < 2'],
  ['value', 'a + b'],
])('fed its digits, the automaton of %s %s agrees with the rule', (about, rule) => {
  const conjecture = readConjecture({ position: 'nim a b', about, rule }).value;
  const drawing = drawingOf(conjecture).value;
  for (const code of indices(512)) {
    const [a, b, value] = [code & 7, (code >> 3) & 7, code >> 6].map(BigInt);
    const says = evaluate(conjecture.rule, [a, b]);
    const trail = trailOf(drawing, columnsOf(about === 'value' ? [a, b, value] : [a, b]));
    expect(drawing.states[trail.at(-1)].accepts).toBe(says === true || says === value);
  }
  for (const state of drawing.states) {
    const tabled = exitsOf(state).flatMap(([to, columns]) => columns.map((one) => [one, to]));
    expect(Object.fromEntries(tabled)).toEqual(state.next);
  }
});

test('each arrow is labelled with its columns', () => {
  const conjecture = readConjecture({ position: 'nim a b', about: 'losing', rule: 'a = b' }).value;
  const { arrows } = pictureOf(drawingOf(conjecture).value);
  expect(arrows.map(({ from, to, lines }) => `${from} ${to} ${lines}`).sort()).toEqual([
    '0 0 00, 11',
    '0 1 01, 10',
    '1 1 any',
  ]);
});
