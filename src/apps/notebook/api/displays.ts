// What code can show. Each makes plain data, which the page draws.
import { asPart, partsOf, type Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { unwrap } from '#engine/result.ts';
import { withCommas } from '#engine/words.ts';
import { layOutGraph, type GraphLayout } from '#figures/graphs/graphLayout.ts';
import { fits, TABLE_CAPACITY } from '#games/nim/capacity.ts';
import { cutTo, MOST, type Output, type OutputOf } from '../outputs.ts';
import { setupOf } from '../own/setup.ts';
import { isList, isNumeric, onePosition, positionFrom, spread, wholeNumber } from './given.ts';
import { isGamePosition } from './states.ts';
import { briefly, plainly } from './inspect.ts';
import { grundyOf, outcomeOf } from './judge.ts';
import { optionsOf } from './positions.ts';
import { identity, pileSizes, positionsUpTo, reachableFrom, withSizes } from './ranges.ts';

const POINT = /(-?\d+) (-?\d+)/g;
const ARROW_MARGIN = 4;

const shortText = (value: unknown): string => cutTo(MOST.lettersInATableCell, plainly(value));

export function board(...args: unknown[]): Output[] {
  return [{ kind: 'board', setup: unwrap(setupOf(onePosition(args))) }];
}

export function binaryTable(...args: unknown[]): Output[] {
  const [first] = args;
  const isPosition = typeof first === 'string' || isGamePosition(first);
  const piles = (isPosition ? pileSizes(onePosition(args)) : spread(args))?.map(wholeNumber);
  if (!piles?.length || !fits(piles, TABLE_CAPACITY)) {
    throw new Error(
      `binaryTable takes 1 to ${TABLE_CAPACITY.piles} piles of up to ${withCommas(TABLE_CAPACITY.size)}.`,
    );
  }
  return [{ kind: 'binary', piles: piles.map(Number) }];
}

export function table(given: unknown, headings?: unknown): Output[] {
  if (!isList(given) || (headings !== undefined && !Array.isArray(headings))) {
    throw new Error(
      `table takes a list of rows, then perhaps a list of headings. It was given ${briefly(given)}.`,
    );
  }
  const all = [...given];
  const rows = all.slice(0, MOST.rows).map((row): Record<string, unknown> => {
    const hasFields = typeof row === 'object' && row !== null && !isGamePosition(row);
    return hasFields ? { ...row } : { value: row };
  });
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const shown = fields.slice(0, MOST.columns);
  const isCut = all.length > rows.length || fields.length > shown.length;
  const text = `The table was cut to ${rows.length} of its ${withCommas(all.length)} rows, and ${shown.length} of its ${withCommas(fields.length)} columns.`;
  return [
    {
      kind: 'table',
      head: shown.map((field, column) => shortText(headings?.[column] ?? field)),
      rows: rows.map((row) => shown.map((field) => (field in row ? shortText(row[field]) : ''))),
    },
    ...(isCut ? [{ kind: 'notice', text } as const] : []),
  ];
}

export function grid(...args: unknown[]): Output[] {
  const largest = onePosition(args);
  const [down, across, third] = pileSizes(largest) ?? [];
  if (down === undefined || across === undefined || third !== undefined) {
    throw new Error("grid takes the largest position of two piles, as in grid('wythoff 20 20').");
  }
  if (Math.max(down, across) >= MOST.gridSide) {
    throw new Error(`A grid has room for piles of up to ${MOST.gridSide - 1}.`);
  }
  const rows = indices(down + 1).map((row) =>
    indices(across + 1)
      .map((column) => outcomeOf(withSizes(largest, [row, column])).charAt(0))
      .join(''),
  );
  return [{ kind: 'grid', rows }];
}

function labelOf(position: Position): string {
  if (position.game.parts) return partsOf(position).map(labelOf).join(' + ');
  const { game, state } = position as Position;
  const { history } = state as { history?: readonly string[] };
  if (history) return history.join(' ') || 'Start';
  return Array.isArray(state) ? state.join('-') : game.format(state);
}

export function graph(...args: unknown[]): Output[] {
  const positions = reachableFrom([onePosition(args)], MOST.graphPositions);
  const places = new Map(positions.map((position, place) => [identity(position), place]));
  const spots = positions.map((position) => ({
    label: shortText(labelOf(position)),
    outcome: outcomeOf(position),
    value: asPart(position) && String(grundyOf(position)),
    next: [...new Set(optionsOf(position).map(({ next }) => places.get(identity(next)) as number))],
  }));
  if (spots.flatMap(({ next }) => next).length > MOST.graphMoves) {
    throw new Error(`A graph has room for ${MOST.graphMoves} moves. Try a smaller position.`);
  }
  const nodes = spots.map(({ next }, place) => ({ name: String(place), next: next.map(String) }));
  return [{ kind: 'graph', spots, layout: withRoomForArrows(layOutGraph(nodes, true)) }];
}

/** The layout's box holds the positions, but a long arrow can swing outside it. */
function withRoomForArrows(layout: GraphLayout): OutputOf<'graph'>['layout'] {
  const reached = layout.arrows.flatMap(({ path }) =>
    Array.from(path.matchAll(POINT), ([, x]) => Number(x)),
  );
  const shift = Math.max(0, ARROW_MARGIN - Math.min(...reached));
  return {
    ...layout,
    width: Math.max(layout.width, ARROW_MARGIN + Math.max(...reached)) + shift,
    centres: Object.values(layout.centres).map(({ x, y }) => ({ x: x + shift, y })),
    arrows: layout.arrows.map(({ from, path }) => ({
      from,
      path: path.replace(POINT, (_point, x, y) => `${Number(x) + shift} ${y}`),
    })),
  };
}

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
