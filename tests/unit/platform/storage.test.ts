import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  BLOCKED,
  FULL,
  siteStorage,
  storageTrouble,
  openCollection,
} from '#platform/storage/collection.ts';
import { scope } from '#platform/storage/scope.ts';
import { siteOn, memoryStorage } from '../../support/storage.ts';

const NOTE = { name: 'note', version: 2, schema: v.object({ text: v.string() }) };
const KEY = 'nim-and-hex / note a';

test('two tabs keep each other’s records', () => {
  const storage = memoryStorage();
  const [one, other] = [0, 1].map(() => openCollection(NOTE, siteOn(storage)));
  one.write('a', { text: 'first' });
  other.write('b', { text: 'second' });
  expect(Object.fromEntries(one.all())).toEqual({ a: { text: 'first' }, b: { text: 'second' } });
  expect(storage.getItem(KEY)).toBe('{"version":2,"value":{"text":"first"}}');
  other.remove('a');
  expect([...one.all().keys()]).toEqual(['b']);
});

test('copies of the site on one host or one disk keep apart, even one inside another', () => {
  const storage = memoryStorage();
  const roots = ['http://h/', 'http://h/note/', 'http://h/note%20a/', 'file:///a b/index.html'];
  const collections = roots.map((root) => openCollection(NOTE, siteOn(storage, root)));
  collections.forEach((collection, index) => collection.write('a', { text: roots[index] }));
  collections[0].clear();
  expect(collections.map((collection) => [...collection.all().values()])).toEqual([
    [],
    ...roots.slice(1).map((text) => [{ text }]),
  ]);
  expect(scope('file:///a b/index.html')).toBe(scope('file:///a%20b/'));
});

test.each([
  '',
  'null',
  '{"version":2,"value":{"te',
  '{"version":2,"value":{"text":5}}',
  '{"version":3,"value":{"text":"later"}}',
  '{"version":1,"value":"no upgrade"}',
])('the unreadable record %j outlives reading, removing and writing', (text) => {
  const storage = memoryStorage();
  const collection = openCollection(NOTE, siteOn(storage));
  storage.setItem(KEY, text);
  expect(collection.read('a')).toBeUndefined();
  collection.remove('a');
  expect([...storage.items]).toEqual([[KEY, text]]);
  expect(collection.unreadable()).toEqual([{ id: 'a', text }]);

  collection.write('a', { text: 'new' });
  storage.setItem(KEY, 'broken again');
  collection.write('a', { text: 'newer' });
  expect(collection.read('a')).toEqual({ text: 'newer' });
  expect(collection.unreadable().map((found) => found.text)).toEqual([text, 'broken again']);
  collection.clear();
  expect(storage.length).toBe(2);
  collection.discardUnreadable();
  expect(storage.length).toBe(0);
});

test('an earlier version is upgraded as it is read', () => {
  const storage = memoryStorage();
  storage.setItem(KEY, '{"version":1,"value":"old"}');
  const collection = openCollection({ ...NOTE, upgrade: (text) => ({ text }) }, siteOn(storage));
  expect(collection.read('a')).toEqual({ text: 'old' });
});

test('full storage is reported, and what cannot be set aside is not overwritten', () => {
  const storage = memoryStorage(100);
  const collection = openCollection(NOTE, siteOn(storage));
  storage.setItem(KEY, '?'.repeat(70));
  expect(collection.write('a', { text: '' })).toEqual({ ok: false, error: FULL });
  expect(storageTrouble(siteOn(storage))).toBe(FULL);
  expect([...storage.items]).toEqual([[KEY, '?'.repeat(70)]]);
});

test('blocked storage is reported, and reads as empty', () => {
  const site = siteStorage('', () => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const collection = openCollection(NOTE, site);
  expect(collection.write('a', { text: '' })).toEqual({ ok: false, error: BLOCKED });
  expect([collection.read('a'), collection.all().size, collection.unreadable()]).toEqual([
    undefined,
    0,
    [],
  ]);
});
