import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePosition } from '#games/notation.ts';
import { CATALOGUE } from '#apps/notebook/api/catalogue.ts';
import { example, readFenced, starters } from '#course/starterNotebooks.ts';
import { readFile } from '#formats/notebook/file.ts';
import { session } from '../../../support/notebook.ts';

const NONE = 'none up to here';

/** What each code cell must show, then any other claim of the prose as code and its value. */
const EXPECTED = {
  example: [['values board']],
  binary: [
    ['["0001", "0011", "0110", "1011"]', 'binary', '15', '"take 7"'],
    { 'moves(piles).length': '21', 'solve(piles).winningMoves.length': '1' },
  ],
  bouton: [
    [
      '["1-2-3", "1-4-5", "2-4-6", "1-6-7", "2-5-7", "3-4-7", "3-5-6"]',
      'counter-example is nim 0 0 2',
      'counter-example is nim 1 1 2',
      '"0011","0101","1000","0110"',
      NONE,
    ],
    { "testConjecture(isPaired, 'nim 16 16')": 'counter-example is nim 0 16' },
  ],
  misere: [
    [
      NONE,
      'wrongly loses starts from nim misere 0 0 2',
      'counter-example is nim misere 0 2 2',
      '["0-0-0", "0-0-1", "0-1-0", "1-0-0", "0-1-1", "1-0-1", "1-1-0", "1-1-1"]',
      NONE,
    ],
  ],
  wythoff: [
    ['grid', '"61","99","38","1.6230"', 'counter-example is wythoff 20 33', NONE],
    {
      'pairs.every(([a, b], n) => b - a === n + 1)': 'true',
      'range(0, 13).filter((gap) => Math.floor(1.6 * gap) !== Math.floor(phi * gap))': '[13]',
    },
  ],
  'subtract-a-square': [
    [
      'board',
      'graph',
      '[0, 2, 5, 7, 10, 12, 15, 17, 20, 22]',
      'counter-example is Squares 25',
      'values',
      'board value',
    ],
    { 'wins(squares(19))': 'true', 'loses(sum(squares(27), `nim ${value}`))': 'true' },
  ],
  steal: [['to a Thief', 'to a Thief', 'to a Thief']],
};

const all = new Map([['example', example], ...starters]);

test('there are six starters, in order, and each is checked here', () => {
  expect([...all.keys()]).toEqual(Object.keys(EXPECTED));
});

test.each([...all])('%s runs, and shows what its prose says', async (name, { title, cells }) => {
  const { run, said } = session();
  const [shown, claims = {}] = EXPECTED[name];
  const sources = (wanted) => cells.filter(({ kind }) => kind === wanted).map((c) => c.source);
  expect(title).not.toBe('');
  expect(sources('position').filter((text) => !parsePosition(text).ok)).toEqual([]);
  expect(sources('code')).toHaveLength(shown.length);

  for (const [index, source] of sources('code').entries()) {
    const outputs = await run(source);
    expect(outputs.filter(({ kind }) => kind === 'error' || kind === 'notice')).toEqual([]);
    const kinds = outputs.map(({ kind }) => kind).join(' ');
    const words = outputs.map(({ text, rows }) => text ?? JSON.stringify(rows));
    expect(`${kinds} ${words}`).toContain(shown[index]);
  }
  for (const [code, value] of Object.entries(claims)) expect(await said(code)).toContain(value);
});

const manual = readFileSync(new URL('../../../../docs/notebook.md', import.meta.url), 'utf8');

test('every example in the manual runs, and gives the value shown', async () => {
  const { run } = session();
  const lines = readFenced(manual)
    .cells.filter(({ kind }) => kind === 'code')
    .flatMap(({ source }) => source.split('\n'));
  expect(lines.length).toBeGreaterThan(30);
  for (const line of lines) {
    const [code, value] = line.split(' // → ');
    const outputs = await run(value ? `show([${code}])` : code);
    expect(outputs.filter(({ kind }) => kind === 'error')).toEqual([]);
    if (value) expect(outputs.at(-1).text.replace(/^\[\s*|\s*\]$/g, '')).toBe(value);
  }
  const [, file] = /```json\n([^`]+)/.exec(manual);
  expect(readFile(Buffer.from(file)).value.cells).toHaveLength(3);
});

test.each(Object.entries(CATALOGUE))(
  '%s is in the manual, and its example runs',
  async (name, [code]) => {
    expect(manual).toContain(`${name}(`);
    const outputs = await session().run(code);
    expect(outputs.length).toBeGreaterThan(0);
    expect(outputs.filter(({ kind }) => kind === 'error')).toEqual([]);
  },
);
