import { siteStorage } from '#platform/storage/collection.ts';
import { scope } from '#platform/storage/scope.ts';

/** A browser's storage, with room for `room` characters. */
export function memoryStorage(room = Infinity) {
  const items = new Map();
  const used = () => [...items].flat().join('').length;
  return {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      const growth = items.has(key) ? text.length - items.get(key).length : (key + text).length;
      if (this.room < Infinity && growth > 0 && used() + growth > this.room)
        throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

export const siteOn = (storage, root = 'https://example.org/') =>
  siteStorage(scope(root), () => storage);
