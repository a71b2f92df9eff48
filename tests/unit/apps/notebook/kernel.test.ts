import * as v from 'valibot';
import { expect, test } from 'vitest';
import { OutputSchema } from '#apps/notebook/outputs.ts';
import { staleness } from '#apps/notebook/page/sheet.svelte.ts';
import { axisFor } from '#ui/plot/plotting.ts';
import { session } from '../../../support/notebook.ts';

test.each([
  ['1 + 1', '2'],
  ['1 + 1; // so\n;', '2'],
  ['const a = 1', ''],
  ['', ''],
  [
    'const [a, { b = 2, ...c }] = [1, { d: 3 }], e = (4)\nlet f\n;[a, b, c, e, f]',
    '[1, 2, { d: 3 }, 4, undefined]',
  ],
  ['const double = (n: number): number => 2 * n\ndouble(4 as number)', '8'],
  ['interface P { n: number }\nenum Seat { First, Second }\nSeat.Second', '1'],
  ['early()\nfunction early() { show("hoisted") }', 'hoisted'],
  ['class Pile { size = 3 }\nnew Pile().size', '3'],
  [
    'let n = 0\nouter: for (const a of [1, 2]) for (;;) { n += a; continue outer }\ndo n++; while (n < 5)\nn',
    '5',
  ],
  [
    'const row = range(1, 1e5), rows = []\nfor (let i = 0; i < 2e6; i++) rows.push(row)\nrows.length',
    '2000000',
  ],
  [
    'for (const n of [2]) show([n].map((a) => [a].flatMap((b) => (b, a + b))))\nArray.from([1], (a) => -a)',
    '[[4]]\n[-1]',
  ],
  ['await Promise.resolve(5)', '5'],
  ['{ a: 1, b: [2] }', '{ a: 1, b: [2] }'],
  ['{ const a = 1; show(a) }', '1'],
  ['const loop = {}; loop.next = loop; loop', '{ next: (itself) }'],
  ['[new Map([[1, 2]]), new Set([3n]), null, "a"]', '[Map { 1 → 2 }, Set { 3n }, null, "a"]'],
  ['const name = "mine", table = 3; [name, table]', '["mine", 3]'],
  ['[1, 2].map(binary).concat([3].map(grundy))', '["1", "10", 3]'],
])('%j shows %j', async (source, shown) => {
  expect(await session().said(source)).toBe(shown);
});

test('later cells see earlier names, and a second run replaces them everywhere', async () => {
  const { said } = session();
  await said('const base = 1; function f() { return base } function g() { return f() }');
  expect(await said('g()')).toBe('1');
  await said('const base = 2');
  expect(await said('g()')).toBe('2');
  await said('function f() { return 7 }');
  expect(await said('g()')).toBe('7');
});

test.each([
  ['type A = {\n  b: 1\n}\nconst a: A = missing', 4, 'ReferenceError: missing is not defined'],
  ['1\n\nconst = 3', 3, 'SyntaxError'],
  ['let a\nlet a', 2, 'already been declared'],
  ['1\nthrow "plain"', 2, 'The code threw "plain".'],
  ['for (const n of [1]) {\n\n  nimSum(-n)\n}', 3, '-1 is not a whole number'],
  ['function f() {\n  return 1 + f()\n}\nf()', expect.any(Number), 'RangeError'],
  ['\nimport x from "y"', 2, 'needs no import'],
  ['const Map = 1', 1, 'JavaScript’s own names'],
  ['range(1, 1e6).map(() => new Float64Array(1e7))', 1, 'grew past 400 MB'],
  ['mispelt = 3', 1, 'not defined. To make a new name, write let mispelt.'],
  ['{ const all = []\nfor (;;) all.push(Array(2e6).fill(0)) }', 2, 'grew past 400 MB'],
  [
    'function f(all = new Map()) {\n  while (true) all.set(all.size, "x".repeat(2e6))\n}\nf()',
    2,
    'grew past 400 MB',
  ],
  ['const sum = 0\nsum("nim 1", "nim 2")', 2, 'taken the name sum'],
  ['nimSum(2 ** 60)', 1, 'too large to be exact'],
  ['solve("nim -3")', 1, 'negative'],
  ['grundy("nim misere 3")', 1, 'no Grundy value'],
  ['sum("hex 3", "nim 1")', 1, 'cannot be part of a sum'],
  ['range(5)', 1, 'range(0, 20)'],
  ['upTo("nim 99 99 99")', 1, '200,000'],
  ['graph("nim 9 9 9")', 1, '64 positions'],
  ['grid("nim 101 3")', 1, 'up to 100'],
  ['plot([1, NaN])', 1, 'Item 1 is NaN'],
  ['testConjecture((a, b) => a === b, "nim 3 3")', 1, 'square brackets'],
])('%j fails at line %j', async (source, line, words) => {
  const error = (await session().run(source)).at(-1);
  expect(error).toMatchObject({ kind: 'error', cell: 1, line });
  expect(error.text).toContain(words);
});

test('a cell that takes one of our names can be run again', async () => {
  const { said } = session();
  const source = 'const game = game((n) => (n ? [n - 1] : [])); grundy(game(3))';
  expect([await said(source), await said(source)]).toEqual(['1', '1']);
});

test('an error names the cell that holds the faulty line', async () => {
  const { run } = session();
  await run('function f() {\n  return null.size\n}');
  expect(await run('f()')).toMatchObject([{ cell: 1, line: 2 }]);
});

test.each([
  ['for (let n = 0; n < 1e5; n++) show(n)', 'was cut here'],
  ['show("x".repeat(1e7))', '20,000 characters'],
  ['"x".repeat(1e7)', '20,000 characters'],
  ['range(1, 1e6)', '999,800 more not shown'],
  ['table(range(1, 1000))', '200 of its 1,000 rows'],
  ['plot(range(1, 1e5))', 'first 20,000 points'],
  ['range(1, 99).forEach(board)', '40 displays'],
])('huge output is cut with a notice: %s', async (source, notice) => {
  const said = await session().said(source);
  expect(said).toContain(notice);
  expect(said.length).toBeLessThan(21_000);
});

test.each([
  { kind: 'html', text: '<b>' },
  { kind: 'log', text: 'x'.repeat(30_000) },
  { kind: 'board', setup: [{ title: 'Loop', misere: false, spots: [{ label: 'a', next: [0] }] }] },
  { kind: 'stealing', run: { side: 3, black: ['a1'], spares: [], cursor: 2 } },
  { kind: 'grid', rows: ['<'] },
])('the page refuses a malformed $kind', (output) => {
  expect(v.is(OutputSchema, output)).toBe(false);
});

test('output is stale after an edit, a change above, or a stop', () => {
  const cell = (run, after, source = '') => ({ source, ran: { run, after, source: '' } });
  const unrun = { source: '' };
  expect(staleness([cell(1, 0), unrun, cell(2, 1)], 1)).toEqual([undefined, undefined, undefined]);
  expect(staleness([cell(1, 0, 'x'), cell(2, 1), cell(3, 2)], 1)).toEqual([
    'edited',
    'above',
    'above',
  ]);
  expect(staleness([cell(3, 0), cell(2, 1)], 1)).toEqual([undefined, 'above']);
  expect(staleness([cell(2, 1)], 1)).toEqual(['above']);
  expect(staleness([cell(1, 0)], 2)).toEqual(['forgotten']);
});

test.each([
  [[5]],
  [[0]],
  [[-3, 40]],
  [[1.5, 1.62]],
  [[1e-300, 2e-300]],
  [[-1e299, 1e299]],
  [[1e20]],
])('an axis for %j has a few marks, and holds its values', (values) => {
  const { share, marks } = axisFor(values);
  expect(marks.length).toBeGreaterThan(0);
  expect(marks.length).toBeLessThan(9);
  for (const value of [...values, ...marks.map((mark) => mark.value)]) {
    expect(Math.abs(share(value) - 0.5)).toBeLessThan(0.5);
  }
});
