import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeStateLink } from '#platform/links/stateLink.ts';
import { fileName, readFile, writeFile } from '#formats/notebook/file.ts';
import { createNotebookStore } from '#apps/notebook/store.ts';
import { readLink, writeLink } from '#apps/notebook/links.ts';
import { starters } from '#course/starterNotebooks.ts';
import { FULL } from '#platform/storage/collection.ts';

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/notebooks/${name}`, import.meta.url), 'utf8');

const NOTEBOOK = {
  title: 'Misère piles',
  cells: [
    { kind: 'text', source: 'Who wins?\n\n$1 \\oplus 2$' },
    { kind: 'position', source: 'nim misere 1 2 3' },
    { kind: 'code', source: 'nimSum(1, 2, 3)' },
  ],
};
const FILE = fixture('file-v1.json');
const changed = (fields) => JSON.stringify({ ...JSON.parse(FILE), ...fields });

test.each([
  ['as it is', Buffer.from(FILE)],
  ['with a byte-order mark and CRLF', Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],
  ['with a field from the future', Buffer.from(changed({ author: 'x' }))],
])('a file of version 1 is read %s', (_how, bytes) => {
  expect(readFile(bytes).value).toEqual(NOTEBOOK);
});

test('a file that is not UTF-8 opens, with a mark for each letter that cannot be read', () => {
  const marked = FILE.replace(/[^ -~\n]/g, '\uFFFD');
  expect(marked).not.toBe(FILE);
  expect(readFile(Buffer.from(FILE, 'latin1')).value).toEqual(readFile(Buffer.from(marked)).value);
});

test.each([
  ['', 'empty'],
  ['pile,value', 'not a notebook'],
  ['null', 'not a notebook'],
  ['{"nbformat": 4}', 'Jupyter'],
  [FILE.slice(0, -20), 'cut off'],
  [changed({ version: 2 }), 'version 2'],
  [changed({ title: 3 }), '“title”'],
  [changed({ cells: {} }), 'no list'],
  [
    changed({ cells: [NOTEBOOK.cells[0], { kind: 'html', source: '' }] }),
    'Cell 2 is of the kind “html”',
  ],
  [changed({ cells: [{ kind: 'code' }] }), 'Cell 1 needs its text'],
  [changed({ cells: [null] }), 'Cell 1 has no'],
  [changed({ cells: Array(1001).fill(NOTEBOOK.cells[0]) }), 'limit is 1,000'],
  [' '.repeat(5 * 2 ** 20 + 1), '5 MB'],
])('bad file %# is refused with its reason', (text, reason) => {
  expect(readFile(Buffer.from(text)).error).toContain(reason);
});

test('any notebook survives a file and a link', async () => {
  const text = fc.string({ unit: 'binary' }).filter((some) => !some.includes('\r'));
  const cell = fc.record({ kind: fc.constantFrom('text', 'position', 'code'), source: text });
  await fc.assert(
    fc.property(text, fc.array(cell), (title, cells) => {
      expect(readFile(Buffer.from(writeFile({ title, cells }))).value).toEqual({ title, cells });
      const linked = readLink(writeLink({ title, cells }).value, starters).value;
      expect(linked).toEqual({ notebook: { title, cells }, isForeign: true });
      expect(fileName({ title, cells })).toMatch(/^[^/\\:.]+\.notebook\.json$/u);
    }),
  );
});

test.each(JSON.parse(fixture('links-v1.json')))('$link opens', ({ link, holds }) => {
  const { cells } = readLink(link, starters).value.notebook;
  expect(cells.map(({ source }) => source)).toEqual(expect.arrayContaining(holds));
});

test.each([
  [{ sizes: [3, 4] }, 'nim misere 3 4'],
  [{ size: 13 }, 'nim misere 13'],
  [{ painting: 'wbwb' }, 'hex 2 first=a1,a2 second=b1,b2'],
  [{ columns: 2, rows: 2 }, 'chomp 2 2'],
  [{ run: { side: 2, black: ['b2'], spares: [], cursor: 2 } }, 'hex 2 first=a1 second=b2'],
  [{ position: 'nim 5', match: null }, 'nim 5'],
  [{ picked: 2 }, 'nim misere 1'],
])('a link that holds the figure’s state %j opens as %s', (state, position) => {
  const { cells } = readLink(`position=misere+1&${writeStateLink(state)}`, starters).value.notebook;
  expect(cells[1].source).toBe(position);
});

test.each([
  [writeLink(NOTEBOOK).value.slice(0, 60), /cut (short|off)/],
  [`notebook=${deflateRawSync(Buffer.alloc(2e7, ' ')).toString('base64url')}`, '5 MB'],
  [`notebook=${'a'.repeat(140_000)}`, '128 KB'],
  ['starter=chess', 'no starter “chess”'],
  ['starter=binary&v=2', 'version'],
  ["position=nim+1');show('", 'out of place'],
  ['position=hex+3&moves=a1,a1', 'already taken'],
  ['what', 'names no notebook'],
])('bad link %# is refused with its reason', (link, reason) => {
  expect(readLink(link, starters).error).toMatch(reason);
});

/** Tabs that share one storage. */
function browser(texts = new Map()) {
  let ticks = 0;
  const site = {
    isFull: false,
    byDrive: () => new Map(),
    names: (start) =>
      [...texts.keys()]
        .filter((key) => key.startsWith(start))
        .map((key) => key.slice(start.length)),
    get: (name) => texts.get(name),
    set: (name, text) =>
      site.isFull ? { ok: false, error: FULL } : { ok: !!texts.set(name, text) },
    remove: (name) => texts.delete(name),
  };
  const tab = () =>
    createNotebookStore(
      site,
      () => `id${++ticks}`,
      () => ++ticks,
    );
  const stored = () =>
    tab()
      .list()
      .map(({ kept }) => kept.cells[0].source)
      .sort();
  return { texts, site, tab, stored };
}
const saying = (source) => ({ title: 'T', cells: [{ kind: 'text', source }] });

test('storage of version 1 reopens at the notebook last opened', () => {
  const { tab } = browser(new Map(Object.entries(JSON.parse(fixture('stored-v1.json')))));
  expect(tab().reopen().kept).toMatchObject(NOTEBOOK);
});

test('outputs are kept apart, within their room, and give way to words', () => {
  const entries = ['stored', 'outputs'].map((name) => JSON.parse(fixture(`${name}-v1.json`)));
  const { tab, texts, site } = browser(new Map(entries.flatMap(Object.entries)));
  const store = tab();
  store.reopen();
  store.trust();
  expect(store.runs()).toEqual([
    { source: 'nimSum(1, 2, 3)', outputs: [{ kind: 'value', text: '0' }] },
  ]);

  const run = (logs) => ({
    source: '',
    outputs: Array(logs).fill({ kind: 'log', text: 'x'.repeat(20_000) }),
  });
  for (const name of 'abcdef') {
    store.adopt(saying(name), false);
    store.saveRuns([run(99), run(14)]);
  }
  expect(store.runs()).toMatchObject([{ outputs: [{ kind: 'notice' }] }, run(14)]);
  expect([...texts.values()].join('').length).toBeLessThan(1_010_000);

  const { set } = site;
  site.set = (...record) =>
    site.names('outputs ').length > 0 ? { ok: false, error: FULL } : set(...record);
  store.save(saying('words'));
  expect([store.trouble(), store.runs()]).toEqual([undefined, []]);
});

test('opening a link again neither overwrites a notebook nor piles up copies', () => {
  const { tab, stored } = browser();
  const store = tab();
  store.adopt(saying('link'), true);
  store.adopt(saying('link'), true);
  store.save(saying('mine'));
  store.adopt(saying('link'), true);
  store.adopt(saying('mine'), true);
  store.save(saying('other'));
  expect(stored()).toEqual(['link', 'mine', 'other']);
});

test('two tabs follow each other, and keep both versions when their changes cross', () => {
  const { tab, stored, texts } = browser();
  const [one, two] = [tab(), tab()];
  one.adopt(saying('start'), false);
  two.reopen();
  one.save(saying('first'));
  expect([two.hear(), two.current().kept.cells[0].source]).toEqual(['changed', 'first']);

  one.save(saying('one'));
  expect(two.save(saying('two'))).toBe('copied');
  expect(stored()).toEqual(['one', 'two']);

  // Each writes before the other's write has arrived.
  two.reopen(one.current().id);
  const before = new Map(texts);
  one.save(saying('early'));
  for (const [name, text] of before) texts.set(name, text);
  two.save(saying('late'));
  expect(one.hear()).toBe('copied');
  expect(stored()).toEqual(['early', 'late', 'two']);
});

test('a deleted notebook can be brought back, by undo or by a tab that still has it', () => {
  const { tab, stored } = browser();
  const [one, two] = [tab(), tab()];
  const { id } = one.adopt(saying('old'), false);
  two.reopen();
  const undo = one.remove(id);
  expect([stored(), two.hear()]).toEqual([[], 'deleted']);
  two.save(saying('new'));
  undo();
  expect(stored()).toEqual(['new', 'old']);
});

test('while storage is full, work stays in the tab, and is stored once there is room', () => {
  const { tab, site, stored } = browser();
  const store = tab();
  const { id } = store.adopt(saying('a'), false);
  site.isFull = true;
  store.save(saying('ab'));
  store.adopt(saying('other'), false);
  expect([store.trouble(), store.hasUnsavedWork(), stored()]).toEqual([FULL, true, ['a']]);
  expect(store.reopen(id).kept.cells[0].source).toBe('ab');
  site.isFull = false;
  expect(store.save(saying('abc'))).toBe('saved');
  expect([store.trouble(), stored()]).toEqual([undefined, ['abc', 'other']]);
});
