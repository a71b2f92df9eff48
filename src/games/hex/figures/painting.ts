import * as v from 'valibot';
import { indices } from '#engine/iterables.ts';
import { seeded } from '#engine/random.ts';
import type { Board } from '../board.ts';
import { PAINT_SIDES } from '../rules.ts';

/** A full square board as text, row by row: "w" for white and "b" for black. */
export type Painting = string;

export const PaintingSchema: v.GenericSchema<Painting> = v.pipe(
  v.string(),
  v.regex(/^[wb]+$/),
  v.check(({ length }) => {
    const side = Math.sqrt(length);
    return Number.isInteger(side) && side >= PAINT_SIDES.least && side <= PAINT_SIDES.most;
  }),
);

export function boardOf(painting: Painting): Board {
  const side = Math.sqrt(painting.length);
  return {
    columns: side,
    rows: side,
    cells: [...painting].map((paint) => (paint === 'w' ? 'first' : 'second')),
  };
}

export function repainted(painting: Painting, cell: number): Painting {
  return [...painting].with(cell, painting[cell] === 'w' ? 'b' : 'w').join('');
}

export function randomPainting(side: number, seed: number): Painting {
  const random = seeded(seed);
  return indices(side * side)
    .map(() => (random() < 0.5 ? 'w' : 'b'))
    .join('');
}
