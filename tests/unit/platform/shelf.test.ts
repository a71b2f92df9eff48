import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BLOCKED, FULL, openDevice, probe } from '#platform/storage/device.ts';
import { scope } from '#platform/storage/scope.ts';
import { openShelf } from '#platform/storage/shelf.ts';
import { deviceOn, memoryStorage } from '../../support/storage.ts';

const NOTE = { name: 'note', version: 2, schema: v.object({ text: v.string() }) };
const KEY = 'nim-and-hex / note a';

test('two tabs keep each other’s records', () => {
  const storage = memoryStorage();
  const [one, other] = [0, 1].map(() => openShelf(NOTE, deviceOn(storage)));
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
  const shelves = roots.map((root) => openShelf(NOTE, deviceOn(storage, root)));
  shelves.forEach((shelf, index) => shelf.write('a', { text: roots[index] }));
  shelves[0].clear();
  expect(shelves.map((shelf) => [...shelf.all().values()])).toEqual([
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
  const shelf = openShelf(NOTE, deviceOn(storage));
  storage.setItem(KEY, text);
  expect(shelf.read('a')).toBeUndefined();
  shelf.remove('a');
  expect([...storage.items]).toEqual([[KEY, text]]);
  expect(shelf.unreadable()).toEqual([{ id: 'a', text }]);

  shelf.write('a', { text: 'new' });
  storage.setItem(KEY, 'broken again');
  shelf.write('a', { text: 'newer' });
  expect(shelf.read('a')).toEqual({ text: 'newer' });
  expect(shelf.unreadable().map((found) => found.text)).toEqual([text, 'broken again']);
  shelf.clear();
  expect(storage.length).toBe(0);
});

test('an earlier version is upgraded as it is read', () => {
  const storage = memoryStorage();
  storage.setItem(KEY, '{"version":1,"value":"old"}');
  const shelf = openShelf({ ...NOTE, upgrade: (text) => ({ text }) }, deviceOn(storage));
  expect(shelf.read('a')).toEqual({ text: 'old' });
});

test('full storage is reported, and what cannot be set aside is not overwritten', () => {
  const storage = memoryStorage(100);
  const shelf = openShelf(NOTE, deviceOn(storage));
  storage.setItem(KEY, '?'.repeat(70));
  expect(shelf.write('a', { text: '' })).toEqual({ ok: false, error: FULL });
  expect(probe(deviceOn(storage))).toEqual({ ok: false, error: FULL });
  expect([...storage.items]).toEqual([[KEY, '?'.repeat(70)]]);
});

test('blocked storage is reported, and reads as empty', () => {
  const device = openDevice('', () => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const shelf = openShelf(NOTE, device);
  expect(shelf.write('a', { text: '' })).toEqual({ ok: false, error: BLOCKED });
  expect([shelf.read('a'), shelf.all().size, shelf.unreadable()]).toEqual([undefined, 0, []]);
});
