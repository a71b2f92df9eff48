import { ticks } from '#ui/plot/plotting.ts';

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
  // Ticks are whole numbers, so a narrow range of fractions is magnified first.
  const isWhole = values.every(Number.isInteger);
  const zoom = isWhole
    ? 1
    : 10 ** Math.min(300, Math.max(0, 1 - Math.floor(Math.log10(most - least))));
  return {
    share: (value) => MARGIN + ((1 - 2 * MARGIN) * (value - least)) / (most - least),
    marks: ticks(least * zoom, most * zoom, 6).map((tick) => {
      const value = tick / zoom + 0;
      const isExtreme = value !== 0 && (Math.abs(value) >= 1e7 || Math.abs(value) < 1e-4);
      const notation = isExtreme ? 'scientific' : 'standard';
      return {
        value,
        label: value.toLocaleString('en', { notation, maximumSignificantDigits: 12 }),
      };
    }),
  };
}
