import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MOST_FILE_BYTES, readProgress, writeProgress } from '#formats/progress/file.ts';
import { importProgress } from '#progress/import.ts';
import { keepAnswers } from '#progress/lesson/answers.ts';
import { quickSave } from '#progress/lesson/quickSave.ts';
import { mergeWork, withAttempt } from '#formats/progress/merge.ts';
import { rowsOf, strayRows } from '#apps/progress/rows.ts';
import { openStore } from '#progress/store.ts';
import { standingIn } from '#course/syllabus.ts';
import { FULL } from '#platform/storage/collection.ts';
import { createKeeper } from '#apps/notebook/keeping/keeper.ts';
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
  test('of version 1 is read, and written again as it was', () => {
    expect(PROGRESS.work.get('the-nim-sum/six-and-three').latest.words).toBe('6 ⊕ 3 = 5');
    const again = writeProgress(PROGRESS, new Date('2026-09-21T14:30:00Z'));
    expect(JSON.parse(again)).toEqual(JSON.parse(FILE));
    expect(read(`\ufeff${FILE.replaceAll('\n', '\r\n')}`).value).toEqual(PROGRESS);
  });

  test('of version 2 brings its notebooks in once, unrun, and overwrites none', () => {
    const text = fixture('file-v2');
    const incoming = read(text).value;
    const again = writeProgress(incoming, new Date('2026-09-21T14:30:00Z'));
    expect(JSON.parse(again)).toEqual(JSON.parse(text));

    const storage = memoryStorage(200);
    const site = siteOn(storage);
    expect(importProgress(incoming, site).error).toBe(FULL);
    expect(storage.length).toBe(0);

    storage.room = Infinity;
    const keeper = createKeeper(
      site,
      () => '1204-77',
      () => 1,
    );
    keeper.adopt({ title: 'Mine', cells: [] }, false);
    expect([1, 2].map(() => importProgress(incoming, site).value)).toEqual([2, 0]);
    expect(keeper.list().map(({ kept }) => kept)).toMatchObject([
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
      FILE.replace('"version": 1', '"version": 3'),
      'of version 3, and this copy reads up to version 2',
    ],
    [FILE.replace('"version": 1', '"version": 2'), '“notebooks” cannot be read'],
    [fixture('file-v2').replace('1790000500000', '1e300'), '“1204-77” cannot be read'],
    [FILE.replace('"version": 1,', ''), 'version is missing'],
    [FILE.replace('"tried"', '"perfect"'), '“the-nim-sum/use-the-recipe” cannot be read'],
    [FILE.replace('"places"', '"spaces"'), '“places” cannot be read'],
    [FILE.replace('the-nim-sum/taken-out', 'aside 1 x'), '“aside 1 x” cannot be read'],
    [FILE.replace('1790000000000', '1e300'), 'six-and-three” cannot be read'],
    [FILE.replace('[]', '['.repeat(9999) + ']'.repeat(9999)), 'six-and-three” cannot be read'],
    [Buffer.from(`\ufeff${FILE}`, 'utf16le'), 'not UTF-8'],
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
    expect([store.merge(PROGRESS).value, store.merge(PROGRESS).value]).toEqual([6, 0]);
    expect(store.read().work.size).toBe(6);
  });

  test('an import that does not fit changes nothing', () => {
    const storage = memoryStorage(1500);
    const store = openStore(siteOn(storage));
    store.work.write('the-nim-sum/six-and-three', workOf(attempt('tried', '9', 1)));
    const before = new Map(storage.items);
    expect(store.merge(PROGRESS).error).toBe(FULL);
    expect(storage.items).toEqual(before);
  });
});

describe('storage', () => {
  test('of version 1 is read, and a lesson’s first quick saves are the same', () => {
    const [old, fresh] = [memoryStorage(), memoryStorage()];
    for (const entry of Object.entries(JSON.parse(fixture('storage-v1')))) old.setItem(...entry);
    const { work, places } = openStore(siteOn(old)).read();
    expect(places).toEqual(PROGRESS.places);

    vi.stubGlobal('localStorage', fresh);
    vi.stubGlobal('document', { querySelector: () => ({ href: 'https://example.org/' }) });
    quickSave('place the-nim-sum', places.get('the-nim-sum'));
    quickSave('work the-nim-sum/six-and-three', work.get('the-nim-sum/six-and-three'));
    expect(fresh.items).toEqual(old.items);
    fresh.setItem('nim-and-hex / place the-nim-sum', 'another tab’s');
    expect(quickSave('place the-nim-sum', { step: 'play', at: 1 })).toBe(false);
  });

  function tab(storage) {
    let text = '';
    const exercise = {
      id: 'why',
      opening: { text: '' },
      state: () => ({ text }),
      answer: () => ({ outcome: text ? 'written' : 'open', words: text }),
      upgrade: (state) => state,
      read: async (value) => ({ ok: true, value }),
      show: (state) => (text = state.text),
    };
    const answers = keepAnswers(openStore(siteOn(storage)).work, 'hex', () => {});
    const restore = () => answers.restore(exercise);
    restore();
    return { answers, restore, type: (typed) => ((text = typed), answers.save(exercise)) };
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

  test('what did not fit is saved once there is room', () => {
    const storage = memoryStorage(10);
    const { answers, restore, type } = tab(storage);
    type('Mine');
    expect([answers.trouble(), answers.unsaved.size]).toEqual([FULL, 1]);
    storage.room = Infinity;
    restore();
    expect([answers.trouble(), kept(storage)]).toEqual([undefined, ['Mine']]);
  });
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
