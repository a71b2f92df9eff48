import { scope } from '#platform/storage/scope.ts';
import type { PlaceReached, Work } from '#formats/progress/records.ts';

const written = new Map<string, string>();

/**
 * Saves at once, with none of the code that reads and merges, so that a first answer is safe even
 * if the page closes before that code arrives. It never writes over what it did not write itself.
 */
export function quickSave(
  name: `${'work' | 'place'} ${string}`,
  value: Work | PlaceReached,
): boolean {
  const key = scope() + name;
  const text = JSON.stringify({ version: 1, value });
  try {
    if ((localStorage.getItem(key) ?? undefined) !== written.get(key)) return false;
    localStorage.setItem(key, text);
    written.set(key, text);
    return true;
  } catch {
    return false;
  }
}
