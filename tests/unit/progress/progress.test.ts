import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MOST_FILE_BYTES, readProgress, writeProgress } from '#formats/progress/file.ts';
import { mergeWork, withAttempt } from '#formats/progress/records.ts';
import { discards, isSame } from '#progress/lesson/figures.ts';
import { createSaver } from '#progress/lesson/saver.ts';
import { quickSave } from '#progress/lesson/start.ts';
import { rowsOf, strayRows } from '#apps/progress/rows.ts';
import { openStore } from '#progress/store.ts';
import { standingIn } from '#progress/standing.ts';
import { FULL } from '#platform/storage/collection.ts';
import { createNotebookStore } from '#apps/notebook/store.ts';
import { siteOn, memoryStorage } from '../../support/storage.ts';

const fixture = (name) => readFileSync(`tests/fixtures/progress/${name}.json`, 'utf8');
const FILE = fixture('file-v1');
const read = (text) => readProgress(Buffer.from(text));
const PROGRESS = read(FILE).value;

const attempt = (outcome, words, at) => ({ outcome, words, at, state: { words }, opening: {} });
const workOf = (...attempts) =>
  attempts.reduce((work, next) => withAttempt(work, next, true), undefined);
const wordsIn = ({ latest, others }) => [latest, ...others].map(({ words }) => words);

afterEach(() => vi.unstubAllGlobals());

describe('the file', () => {
  test.each([1, 2, 3])('of version %i is read whole, and written in the latest', (version) => {
    const text = fixture(`file-v${version}`);
    const { value } = read(text);
    const again = JSON.parse(writeProgress(value, new Date('2026-09-21T14:30:00Z')));
    expect(again).toEqual({ figures: {}, notebooks: {}, ...JSON.parse(text), version: 3 });
    expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`).value).toEqual(value);
    expect(read(Buffer.from(`\ufeff${text}`, 'utf16le')).value).toEqual(value);
  });

  test('of version 2 brings its notebooks in once, unrun, and overwrites none', () => {
    const incoming = read(fixture('file-v2')).value;
    const storage = memoryStorage(200);
    const site = siteOn(storage);
    expect(openStore(site).import(incoming).error).toBe(FULL);
    expect(storage.length).toBe(0);

    storage.room = Infinity;
    const store = createNotebookStore(
      site,
      () => '1204-77',
      () => 1,
    );
    store.adopt({ title: 'Mine', cells: [] }, false);
    expect([1, 2].map(() => openStore(site).import(incoming).value)).toEqual([2, 0]);
    expect(store.list().map(({ kept }) => kept)).toMatchObject([
      { ...incoming.notebooks.get('1204-77'), isForeign: true },
      { title: 'Mine' },
    ]);
  });

  test('is refused as cut off wherever it is cut, even inside a letter', () => {
    const bytes = Buffer.from(FILE.trim());
    for (let end = 1; end < bytes.length; end++)
      expect(readProgress(bytes.subarray(0, end)).error).toContain('cut off');
  });

  test.each([
    ['', 'empty'],
    ['null', 'not a progress file'],
    ['{"format":"nim-and-hex-notebook","version":1}', 'not a progress file'],
    [
      FILE.replace('"version": 1', '"version": 4'),
      'of version 4, and this copy reads up to version 3',
    ],
    [FILE.replace('"version": 1', '"version": 2'), '“notebooks” cannot be read'],
    [fixture('file-v2').replace('1790000500000', '1e300'), '“1204-77” cannot be read'],
    [FILE.replace('"version": 1,', ''), '“version” is missing'],
    [FILE.replace('"tried"', '"perfect"'), '“the-nim-sum/use-the-recipe” cannot be read'],
    [FILE.replace('"places"', '"spaces"'), '“places” cannot be read'],
    [FILE.replace('the-nim-sum/taken-out', 'aside 1 x'), '“aside 1 x” cannot be read'],
    [FILE.replace('1790000000000', '1e300'), 'six-and-three” cannot be read'],
    [FILE.replace('[]', '['.repeat(9999) + ']'.repeat(9999)), 'six-and-three” cannot be read'],
    [Buffer.from(FILE.replaceAll('⊕', 'è').replace(/[^\n -ÿ]/g, ''), 'latin1'), 'not UTF-8'],
    [Buffer.alloc(MOST_FILE_BYTES + 1), 'The limit is 20 MB'],
  ])('is refused with its reason: %#', (contents, reason) => {
    expect(read(contents).error).toContain(reason);
  });
});

describe('merging', () => {
  const texts = fc.array(fc.tuple(fc.stringMatching(/^[ab]{1,3}$/), fc.nat(5)), { minLength: 1 });

  test('loses no written answer, and neither order nor repetition changes the latest', async () => {
    await fc.assert(
      fc.property(texts, (written) => {
        const works = written.map(([words, at]) => workOf(attempt('written', words, at)));
        const merged = works.reduce(mergeWork);
        for (const [words] of written)
          expect(wordsIn(merged).some((kept) => kept.startsWith(words))).toBe(true);
        expect(works.reduceRight(mergeWork).latest).toEqual(merged.latest);
        expect(mergeWork(merged, merged)).toEqual(merged);
      }),
    );
  });

  test('keeps a right answer through later tries, on either device', () => {
    const right = attempt('right', 'b', 2);
    const here = workOf(attempt('tried', 'a', 1), right, attempt('open', '', 3));
    const merged = mergeWork(workOf(attempt('tried', 'c', 4)), here);
    expect([merged.best, merged.latest.words]).toEqual([right, 'c']);
  });

  test('an import adds to what is stored, and a second one changes nothing', () => {
    const store = openStore(siteOn(memoryStorage()));
    store.work.write('hex/mine', workOf(attempt('written', 'Mine', 1)));
    expect([store.import(PROGRESS).value, store.import(PROGRESS).value]).toEqual([6, 0]);
    expect(store.read().work.size).toBe(6);
  });

  test('an import that does not fit changes nothing', () => {
    const storage = memoryStorage(1500);
    const store = openStore(siteOn(storage));
    store.work.write('the-nim-sum/six-and-three', workOf(attempt('tried', '9', 1)));
    const before = new Map(storage.items);
    expect(store.import(PROGRESS).error).toBe(FULL);
    expect(storage.items).toEqual(before);
  });
});

describe('storage', () => {
  test('of version 1 is read, and a lesson’s first quick saves are the same', () => {
    const [old, fresh] = [memoryStorage(), memoryStorage()];
    for (const entry of Object.entries(JSON.parse(fixture('storage-v1')))) old.setItem(...entry);
    for (const entry of Object.entries(JSON.parse(fixture('figure-v1')))) old.setItem(...entry);
    const { work, figures, places } = openStore(siteOn(old)).read();
    expect(places).toEqual(PROGRESS.places);

    vi.stubGlobal('localStorage', fresh);
    vi.stubGlobal('document', { querySelector: () => ({ href: 'https://example.org/' }) });
    quickSave('place the-nim-sum', places.get('the-nim-sum'));
    quickSave('work the-nim-sum/six-and-three', work.get('the-nim-sum/six-and-three'));
    quickSave('figure the-nim-sum/add-them', figures.get('the-nim-sum/add-them'));
    expect(fresh.items).toEqual(old.items);
    fresh.setItem('nim-and-hex / place the-nim-sum', 'another tab’s');
    expect(quickSave('place the-nim-sum', { step: 'play', at: 1 })).toBe(false);
  });

  test('of a memory stick is found under any drive letter, and two letters’ work is joined', () => {
    const storage = memoryStorage();
    const put = (drive, name, value) =>
      storage.setItem(`nim-and-hex /${drive}:/nim/ ${name}`, JSON.stringify({ version: 1, value }));
    const notebook = (title) => ({ title, cells: [], revision: 1, savedAt: 1, isForeign: false });
    for (const [at, drive] of ['E', 'F'].entries()) {
      put(drive, 'work hex/why', workOf(attempt('written', `On ${drive}`, at)));
      put(drive, 'place hex', { step: drive, at });
      put(drive, 'notebook 1', notebook(drive));
    }
    put('E', 'work hex/damaged', 7);
    storage.setItem('nim-and-hex /E:/other/ place hex', 'another copy’s');
    storage.room = [...storage.items].flat().join('').length + 20;

    const site = siteOn(storage, 'file:///G:/nim/index.html');
    const store = openStore(site);
    expect(wordsIn(store.work.read('hex/why'))).toEqual(['On F', 'On E']);
    expect(store.places.read('hex').step).toBe('F');
    expect(store.unreadable()).toMatchObject([{ id: 'hex/damaged' }]);
    expect(
      createNotebookStore(site)
        .list()
        .map(({ kept }) => kept.title),
    ).toEqual(['E', 'F']);
    store.clear();
    expect(openStore(siteOn(storage, 'file:///E:/nim/')).read().work.size).toBe(0);
    expect(storage.getItem('nim-and-hex /E:/other/ place hex')).toBe('another copy’s');
  });

  /** A page with one essay, or with one figure. */
  function tab(storage, changes = {}) {
    let state = { text: '' };
    const figure = {
      id: 'why',
      opening: state,
      linkedAt: 0,
      state: () => state,
      answer: () => ({ outcome: state.text ? 'written' : 'open', words: state.text }),
      upgrade: (stored) => stored,
      read: async (value) => ({ ok: true, value }),
      show: (shown) => (state = shown),
      ...changes,
    };
    const saver = createSaver(openStore(siteOn(storage)), 'hex', () => {});
    return {
      saver,
      type: (text) => (figure.show({ text }), saver.save(figure)),
      async open(text = '', linkedAt = 0) {
        Object.assign(figure, { linkedAt }).show({ text });
        await saver.restore(figure, true);
        return state.text;
      },
    };
  }
  const kept = (storage) => wordsIn(openStore(siteOn(storage)).work.read('hex/why'));

  test('a tab that slept through another’s answer keeps it beside its own', () => {
    const storage = memoryStorage();
    const [one, other] = [tab(storage), tab(storage)];
    one.type('A draft');
    one.type('Mine');
    other.type('Theirs');
    other.type('Theirs, mended');
    expect(kept(storage)).toEqual(['Theirs, mended', 'Mine']);
  });

  test('a link shows its own text only if it has any, and never costs the student theirs', async () => {
    const storage = memoryStorage();
    const page = tab(storage);
    page.type('Mine');
    expect(await page.open('')).toBe('Mine');
    expect(await page.open('Mine, as it was', 1)).toBe('Mine');
    expect(await page.open('A friend’s', Infinity)).toBe('A friend’s');
    expect(kept(storage)).toEqual(['Mine']);
    page.type('A friend’s, changed');
    expect(kept(storage)).toEqual(['A friend’s, changed', 'Mine']);
  });

  test('a figure comes back, unless the lesson now opens it differently', async () => {
    const storage = memoryStorage();
    tab(storage, { answer: undefined }).type('Painted');
    const before = new Map(storage.items);
    expect(await tab(storage, { answer: undefined }).open()).toBe('Painted');
    expect(await tab(storage, { answer: undefined, opening: { text: 'New' } }).open()).toBe('New');
    expect(storage.items).toEqual(before);
  });

  test.each([{}, { answer: undefined }])(
    'what did not fit is saved once there is room',
    async (kind) => {
      const storage = memoryStorage(10);
      const { saver, type } = tab(storage, kind);
      type('Mine');
      expect(saver.trouble()).toBe(FULL);
      storage.room = Infinity;
      saver.retry();
      expect([saver.trouble(), await tab(storage, kind).open()]).toEqual([undefined, 'Mine']);
    },
  );
});

test.each([
  [{ match: { moves: ['a1'] } }, { match: { moves: [] } }, true],
  [{ match: { moves: ['a1'] } }, { match: null }, true],
  [{ match: { moves: ['a1'] } }, { match: { moves: ['a1', 'b2'] } }, false],
  [{ painting: 'bbww' }, { painting: 'wbwbwbwbw' }, true],
  [{ painting: 'wbwb' }, { painting: 'wbwbwbwbw' }, false],
  [{ step: 3 }, { step: 0 }, false],
])('going from %j to %j throws work away: %s', (before, after, expected) => {
  expect(discards(before, after, { painting: 'wbwb', match: { moves: [] } })).toBe(expected);
});

test('two states are the same whatever the order of their fields', () => {
  expect(isSame({ a: [1], b: { c: 2, d: undefined } }, { b: { c: 2 }, a: [1] })).toBe(true);
  expect([isSame([1, 2], [2, 1]), isSame([1], [1, 2]), isSame({}, null)]).not.toContain(true);
});

test('the summary follows ids, whatever an edit has done to the order', () => {
  const lesson = {
    number: 4,
    slug: 'the-nim-sum',
    steps: [{ id: 'test-the-proof', title: 'Test it' }],
    questions: [
      { id: 'new', number: 1 },
      { id: 'explain-bouton', number: 2 },
      { id: 'use-the-recipe', number: 3 },
      { id: 'six-and-three', number: 4 },
    ],
  };
  expect(standingIn(lesson, PROGRESS)).toMatchObject({
    marks: ['none', 'done', 'tried', 'done'],
    done: 2,
    step: { title: 'Test it' },
  });
  expect(rowsOf(lesson, PROGRESS).map(({ label, verdict }) => `${label} ${verdict}`)).toEqual([
    'Exercise 4.1 Not answered',
    'Exercise 4.2 Written',
    'Exercise 4.3 Tried',
    'Exercise 4.4 Right',
  ]);
  expect(strayRows([lesson], PROGRESS).map(({ label }) => label)).toEqual([
    'the nim sum: take the nim sum',
    'the nim sum: taken out',
  ]);
  const predicted = { ...lesson, questions: [{ id: 'use-the-recipe' }] };
  expect(rowsOf(predicted, PROGRESS)[0]).toMatchObject({ mark: 'done', verdict: 'Predicted' });
});
