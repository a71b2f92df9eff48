import { indices } from '#engine/iterables.ts';
import { withCommas } from '#engine/words.ts';
import { MOST, type Output } from '../outputs.ts';
import { shortText } from './displays.ts';
import { isList, isNumeric, positionFrom } from './given.ts';
import { isGamePosition } from './handles.ts';
import { briefly } from './inspect.ts';
import { grundyOf } from './judge.ts';
import { pileSizes, positionsUpTo } from './ranges.ts';

type Point = [number, number];

const POINTS_ON_A_CURVE = 200;
const LARGEST = 1e300;

const isDrawable = (point: readonly unknown[]): boolean =>
  point.length === 2 && point.every((part) => isNumeric(part) && Math.abs(Number(part)) < LARGEST);

function pointsOf(given: unknown): Point[] {
  if (!isList(given)) {
    throw new Error(`plot takes a list of numbers or of [x, y] points, not ${briefly(given)}.`);
  }
  return Array.from(given, (item, index) => {
    const plain = isGamePosition(item) ? item.state : item;
    const point = Array.isArray(plain) ? plain : [index, plain];
    if (isDrawable(point)) return point.map(Number) as Point;
    throw new Error(`Item ${index} is ${briefly(item)}, and not a number or an [x, y] point.`);
  });
}

function curve(height: (x: number) => unknown, dots: readonly Point[]): Point[] {
  const across = dots.map(([x]) => x);
  const [left, right] = [Math.min(0, ...across), Math.max(...across)];
  return indices(POINTS_ON_A_CURVE + 1)
    .map((step) => left + ((right - left) * step) / POINTS_ON_A_CURVE)
    .map((x): Point => [x, Number(height(x))])
    .filter(isDrawable);
}

function plotOfValues(given: unknown): Output[] {
  const largest = positionFrom(given);
  if (pileSizes(largest)?.length !== 1) {
    throw new Error("plot draws the values of one pile, as in plot('kayles 100'). Try grid.");
  }
  const values = positionsUpTo(largest).map((position) => Number(grundyOf(position)));
  return [{ kind: 'values', values }];
}

export function plot(given: unknown, ...others: unknown[]): Output[] {
  if (others.length > 0) {
    throw new Error('plot takes one thing. Name several, as in plot({ one: list, two: another }).');
  }
  if (typeof given === 'string' || isGamePosition(given)) return plotOfValues(given);
  const isNamed = typeof given === 'object' && given !== null && !isList(given);
  const named = isNamed ? Object.entries(given) : [['', given] as const];
  if (named.length > MOST.series) throw new Error(`A plot has room for ${MOST.series} lists.`);

  const lists = named.map(([, item]) =>
    isNamed && typeof item === 'function' ? [] : pointsOf(item),
  );
  const shown = lists.map((points) => points.slice(0, MOST.points));
  const dots = shown.flat();
  if (dots.length === 0) throw new Error('There is no point to plot.');
  const series = named.map(([name, item], index) => ({
    name: shortText(name),
    isLine: typeof item === 'function',
    points: (typeof item === 'function' ? curve(item, dots) : (shown[index] as Point[])).map(
      ([x, y]) => ({ x, y }),
    ),
  }));
  const text = `The plot was cut to the first ${withCommas(MOST.points)} points of each list.`;
  const isCut = lists.some(({ length }) => length > MOST.points);
  return [{ kind: 'plot', series }, ...(isCut ? [{ kind: 'notice', text } as const] : [])];
}
