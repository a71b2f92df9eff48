// The plot's geometry, in a box that the page stretches to fit.
import { scaleLinear } from 'd3-scale';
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

/** Round whole numbers from `least` to `most`, about `wanted` of them at most. */
export function ticks(least: number, most: number, wanted: number): number[] {
  // d3 may give half as many again as it is asked for.
  const count = Math.max(1, Math.min(wanted / 1.5, most - least));
  return scaleLinear([least, most], [0, 1]).ticks(count).filter(Number.isInteger);
}

/** How far down a value lies, from 0 to 1, with a margin at each end. */
export function depthScale(top: number): (value: number) => number {
  return scaleLinear([0, Math.max(1, top)], [0.94, 0.06]);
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
  const depthOf = depthScale(levels);
  const lines = indices(levels + 1).map((level) => {
    const y = (HEIGHT * depthOf(level)).toFixed(1);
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

export interface Axis {
  /** How far along a value lies, from 0 to 1. */
  share(value: number): number;
  readonly marks: readonly { value: number; label: string }[];
}

const MARGIN = 0.03;

export function axisFor(values: readonly number[]): Axis {
  let least = values.reduce((one, other) => Math.min(one, other));
  let most = values.reduce((one, other) => Math.max(one, other));
  // From 0 where that costs little room, so that lines through the origin look so.
  if (least > 0 && least < most / 2) least = 0;
  const width = Math.max(1, Math.abs(most) * 1e-6);
  if (most - least <= Math.abs(most) * 1e-9) [least, most] = [least - width, most + width];
  const share = scaleLinear([least, most], [MARGIN, 1 - MARGIN]);
  return {
    share,
    marks: (values.every(Number.isInteger) ? ticks(least, most, 6) : share.ticks(4)).map((tick) => {
      const value = tick + 0;
      const isExtreme = value !== 0 && (Math.abs(value) >= 1e7 || Math.abs(value) < 1e-4);
      const notation = isExtreme ? 'scientific' : 'standard';
      return {
        value,
        label: value.toLocaleString('en', { notation, maximumSignificantDigits: 12 }),
      };
    }),
  };
}
