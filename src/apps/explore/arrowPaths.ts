// Arrows in a drawing, in units of one spot's width.
import { COLUMNS, type Drawing } from './drawing.ts';

type Point = readonly [number, number];

/** From a position's centre to where an arrow starts or ends. */
const RIM = 0.41;
const BEND = 1.15;

function centre(spot: number): Point {
  return [(spot % COLUMNS) + 0.5, Math.floor(spot / COLUMNS) + 0.5];
}

function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** The path of an arrow, bent if a straight one would cross another position. */
export function arrowPath({ positions }: Drawing, arrow: string): string {
  const [from, to] = [...arrow].map((end) =>
    centre(positions.find(({ name }) => name === end)?.spot ?? 0),
  ) as [Point, Point];
  const others = positions
    .filter(({ name }) => !arrow.includes(name))
    .map(({ spot }) => centre(spot));
  const length = distance(from, to);

  const controls = [0, BEND, -BEND].map((bend): Point => [
    (from[0] + to[0]) / 2 + (bend * (to[1] - from[1])) / length,
    (from[1] + to[1]) / 2 - (bend * (to[0] - from[0])) / length,
  ]);
  const collisions = controls.map((control) => {
    const points = [2, 3, 4, 5, 6, 7, 8].map((tenths): Point => {
      const t = tenths / 10;
      const along = (axis: 0 | 1): number =>
        (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
      return [along(0), along(1)];
    });
    return points.filter((point) => others.some((other) => distance(point, other) < RIM)).length;
  });
  const control = controls[collisions.indexOf(Math.min(...collisions))] as Point;
  const shown = (point: Point): string => point.map((part) => part.toFixed(2)).join(' ');
  return `M${shown(towards(from, control, RIM - 0.06))}Q${shown(control)} ${shown(towards(to, control, RIM))}`;
}
