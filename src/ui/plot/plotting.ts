// The plot's geometry, in a box that the page stretches to fit.
import { indices } from '#engine/iterables.ts';
import type { Period } from '#engine/sequences/period.ts';

export const WIDTH = 1000;
export const HEIGHT = 240;
const NARROWEST = 10;

/** Each pile's value, from a pile of 0. */
export interface Plotted {
  readonly values: Uint32Array;
  /** Its laps are shaded. */
  readonly period?: Period | undefined;
}

/** The piles in sight. */
export interface View {
  readonly first: number;
  readonly count: number;
}

export function fitted({ first, count }: View, length: number): View {
  const fits = Math.min(length, Math.max(NARROWEST, Math.round(count)));
  return { first: Math.max(0, Math.min(length - fits, Math.round(first))), count: fits };
}

/** Keeps the pile `about` where it is on the screen. */
export function zoomed({ first, count }: View, factor: number, about: number): View {
  const wider = Math.max(NARROWEST, count * factor);
  return { first: about + 0.5 - ((about + 0.5 - first) * wider) / count, count: wider };
}

/** Round numbers from `least` to `most`, about `wanted` of them at most. */
export function ticks(least: number, most: number, wanted: number): number[] {
  const rough = Math.max(1, (most - least) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return indices(Math.floor(most / step) - first + 1).map((index) => (first + index) * step);
}

/** How far down a value lies, from 0 to 1, with a margin at each end. */
export function depthOf(value: number, top: number): number {
  return 0.94 - (0.88 * value) / Math.max(1, top);
}

export function largestOf(values: Uint32Array): number {
  let top = 0;
  for (let size = 0; size < values.length; size++) top = Math.max(top, values[size] as number);
  return top;
}

/**
 * Two paths of dots, for the zeros and for the rest. Points that share a cell of the box are
 * drawn once, so a million values make a path no longer than the box allows.
 */
export function dotPaths(
  values: Uint32Array,
  { first, count }: View,
  top: number,
): [string, string] {
  const columns = Math.min(count, WIDTH / 2);
  const levels = Math.min(top, HEIGHT / 2);
  const isHit = new Uint8Array(columns * (levels + 1));
  for (let index = 0; index < count; index++) {
    // Rounding up keeps the bottom level for zeros alone.
    const level = Math.ceil(((values[first + index] as number) * levels) / Math.max(1, top));
    isHit[level * columns + Math.floor((index * columns) / count)] = 1;
  }
  const across = (column: number): string => (((column + 0.5) * WIDTH) / columns).toFixed(1);
  const lines = indices(levels + 1).map((level) => {
    const y = (HEIGHT * depthOf(level, levels)).toFixed(1);
    let line = '';
    for (let column = 0; column < columns; column++) {
      if (!isHit[level * columns + column]) continue;
      line += `M${across(column)} ${y}`;
      const start = column;
      // Where the dots are packed, neighbours merge into one stroke.
      while (columns < count && column + 1 < columns && isHit[level * columns + column + 1])
        column++;
      line += column > start ? `H${across(column)}` : 'h.01';
    }
    return line;
  });
  return [lines[0] as string, lines.slice(1).join('')];
}
