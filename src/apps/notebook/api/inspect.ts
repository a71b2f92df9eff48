// Any value as text, within bounds however large or tangled it is.
import { withCommas } from '#engine/words.ts';
import { cutTo } from '../outputs.ts';
import { isGamePosition } from './states.ts';

const MOST_ITEMS = 200;
const MOST_PIECES = 3000;
const DEEPEST = 5;
const WIDEST_LINE = 64;
const LONGEST_IN_A_MESSAGE = 80;

export function inspect(whole: unknown): string {
  let piecesLeft = MOST_PIECES;

  function wrapped(open: string, pieces: string[], close: string): string {
    const line = pieces.join(', ');
    const pad = open.endsWith('{') && line ? ' ' : '';
    // A long list of numbers reads best as a paragraph.
    const isFlat = line.length <= WIDEST_LINE || (open === '[' && !/[{\n]/.test(line));
    if (isFlat) return `${open}${pad}${line}${pad}${close}`;
    return `${open}\n${pieces.join(',\n').replace(/^/gm, '  ')}\n${close}`;
  }

  function some<T>(items: Iterable<T>, size: number, write: (item: T) => string): string[] {
    const pieces: string[] = [];
    for (const item of items) {
      if (pieces.length === MOST_ITEMS || piecesLeft-- <= 0) break;
      pieces.push(write(item));
    }
    const cut = size - pieces.length;
    return cut > 0 ? [...pieces, `… ${withCommas(cut)} more not shown`] : pieces;
  }

  function write(value: unknown, within: readonly object[]): string {
    if (typeof value === 'string') return JSON.stringify(cutTo(MOST_PIECES, value));
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return 'a function';
    if (typeof value !== 'object' || value === null) return String(value);
    const saysItself = [Error, Date, RegExp].some((kind) => value instanceof kind);
    if (saysItself || isGamePosition(value)) return String(value);
    if (value instanceof Promise) return 'a promise';
    if (within.includes(value)) return '(itself)';
    if (within.length > DEEPEST) return '…';

    const inner = (item: unknown): string => write(item, [...within, value]);
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
      const list = value as unknown[];
      return wrapped('[', some(list, list.length, inner), ']');
    }
    if (value instanceof Set) return wrapped('Set {', some(value, value.size, inner), '}');
    if (value instanceof Map) {
      const entries = some(value, value.size, ([key, item]) => `${inner(key)} → ${inner(item)}`);
      return wrapped('Map {', entries, '}');
    }
    const keys = Object.keys(value);
    const field = (key: string): string =>
      `${/^[\w$]+$/.test(key) ? key : inner(key)}: ${inner(Reflect.get(value, key))}`;
    return wrapped('{', some(keys, keys.length, field), '}');
  }

  return write(whole, []);
}

/** Text stands bare, as in a log or a table. */
export const plainly = (value: unknown): string =>
  typeof value === 'string' ? value : inspect(value);

/** Short enough for an error's message. */
export const briefly = (value: unknown): string =>
  cutTo(LONGEST_IN_A_MESSAGE, inspect(value).replace(/\s+/g, ' '));
