// Where to draw a small automaton, and the columns of digits that it is fed.
import { largest } from '#engine/binary.ts';
import { indices } from '#engine/iterables.ts';
import type { Drawing } from '#engine/prover/conjecture.ts';

type State = Drawing['states'][number];
type Point = readonly [x: number, y: number];

export const RADIUS = 17;
export const LINE_HEIGHT = 14;
const MOST_DRAWN = 6;
const MOST_NAMED = 4;

interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly path: string;
  /** The middle of its label. */
  readonly at: Point;
  readonly lines: readonly string[];
}

export interface Picture {
  readonly viewBox: string;
  readonly centres: readonly Point[];
  readonly arrows: readonly Arrow[];
}

/** Units first, as the automaton reads them. */
export function columnsOf(numbers: readonly bigint[]): string[] {
  const places = indices(largest(numbers).toString(2).length);
  return places.map((place) => numbers.map((number) => (number >> BigInt(place)) & 1n).join(''));
}

/** The state before any column, and after each. */
export function trailOf({ states }: Drawing, columns: readonly string[]): number[] {
  const trail = [0];
  for (const column of columns) trail.push(states[trail.at(-1) as number]?.next[column] as number);
  return trail;
}

/** Each state that follows this one, with the columns that lead there. The most common is last. */
export function exitsOf({ next }: State): [to: number, columns: string[]][] {
  const targets = [...new Set(Object.values(next))];
  const columns = Object.keys(next).sort();
  return targets
    .map((to): [number, string[]] => [to, columns.filter((column) => next[column] === to)])
    .sort(([, one], [, other]) => one.length - other.length);
}

const step = ([x, y]: Point, angle: number, length: number): Point => [
  Math.round(x + length * Math.cos(angle)),
  Math.round(y + length * Math.sin(angle)),
];

/** The states stand on a circle, with the first at the left. Undefined where it would be a tangle. */
export function pictureOf({ states }: Drawing): Picture | undefined {
  const exits = states.map(exitsOf);
  const isWordy = exits.some((ways) => (ways.at(-2)?.[1].length ?? 0) > MOST_NAMED);
  if (states.length > MOST_DRAWN || isWordy) return undefined;

  const bearing = (state: number): number => Math.PI * (1 + (2 * state) / states.length);
  const reach = [0, 0, 75, 100, 115, 135, 150][states.length] as number;
  const centres = states.map((_, state) => step([0, 0], bearing(state), reach));

  const arrows = exits.flatMap((ways, from) =>
    ways.map(([to, columns]): Arrow => {
      const pairs = indices(Math.ceil(columns.length / 2)).map((line) =>
        columns.slice(2 * line, 2 * line + 2).join(', '),
      );
      const lines = ways.length === 1 ? ['any'] : columns.length > MOST_NAMED ? ['others'] : pairs;
      const [start, end] = [centres[from], centres[to]] as [Point, Point];
      if (from === to) {
        const way = start[1] > 0 ? Math.PI / 2 : -Math.PI / 2;
        const [leave, enter] = [way - 0.5, way + 0.5];
        const path = `M${step(start, leave, RADIUS)}C${step(start, leave, 60)} ${step(start, enter, 60)} ${step(start, enter, RADIUS + 2)}`;
        return {
          from,
          to,
          path,
          lines,
          at: step(start, way, 48 + (lines.length * LINE_HEIGHT) / 2),
        };
      }
      const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
      const length = Math.hypot(end[1] - start[1], end[0] - start[0]);
      // Two arrows between the same states bend apart.
      const bend = exits[to]?.some(([back]) => back === from) ? 0.35 : 0;
      const control = step(start, heading - bend, length / 2 / Math.cos(bend));
      const path = `M${step(start, heading - bend, RADIUS)}Q${control} ${step(end, heading + Math.PI + bend, RADIUS + 2)}`;
      // Short of the middle, where the arrows of a circle cross.
      const at = step(start, heading - bend * 0.65, length * (states.length > 3 ? 0.38 : 0.48));
      return { from, to, path, lines, at };
    }),
  );

  const points = [...centres, ...arrows.map(({ at }) => at)];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 60, Math.min(...ys) - 26];
  const size = [Math.max(...xs) + 45 - left, Math.max(...ys) + 26 - top];
  return { viewBox: [left, top, ...size].join(' '), centres, arrows };
}
