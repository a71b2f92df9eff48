// A game drawn by hand: lettered positions on a grid of spots, and arrows that never form a loop.
import { indices } from '#engine/iterables.ts';
import { mex } from '#engine/binary.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { tidy } from '#engine/typing.ts';

export const COLUMNS = 6;
export const ROWS = 5;
export const NAMES = [...'ABCDEFGHIJKLMNOPQRST'];

export interface Drawing {
  /** Spots are numbered along the rows from 0. In the order of their names. */
  readonly positions: readonly { readonly name: string; readonly spot: number }[];
  /** "AB" is a move from A to B. Sorted. */
  readonly arrows: readonly string[];
}

export const BLANK: Drawing = { positions: [], arrows: [] };

export const SPOTS = indices(COLUMNS * ROWS);

/** Where a position goes when no spot is chosen: on alternate spots first, to leave room for arrows. */
const shade = (spot: number): number => (spot + Math.floor(spot / COLUMNS)) % 2;
const ROOMY_SPOTS = SPOTS.toSorted((one, other) => shade(one) - shade(other));

export function spotName(spot: number): string {
  return `${'abcdef'[spot % COLUMNS]}${Math.floor(spot / COLUMNS) + 1}`;
}

export function nameAt({ positions }: Drawing, spot: number): string | undefined {
  return positions.find((position) => position.spot === spot)?.name;
}

export function has({ positions }: Drawing, name: string): boolean {
  return positions.some((position) => position.name === name);
}

export function movesFrom({ arrows }: Drawing, name: string): string[] {
  return arrows.filter((arrow) => arrow[0] === name).map((arrow) => arrow.charAt(1));
}

export function withPosition(
  drawing: Drawing,
  spot = ROOMY_SPOTS.find((free) => !nameAt(drawing, free)) as number,
  name = NAMES.find((free) => !has(drawing, free)),
): Result<Drawing> {
  if (!name || !NAMES.includes(name)) {
    return fail(`A drawing holds at most ${NAMES.length} positions, A to ${NAMES.at(-1)}.`);
  }
  if (has(drawing, name)) return fail(`There are two positions called ${name}.`);
  if (nameAt(drawing, spot)) return fail(`There are two positions on ${spotName(spot)}.`);
  const positions = [...drawing.positions, { name, spot }];
  return ok({ ...drawing, positions: positions.sort((a, b) => (a.name < b.name ? -1 : 1)) });
}

export function withoutPosition({ positions, arrows }: Drawing, name: string): Drawing {
  return {
    positions: positions.filter((position) => position.name !== name),
    arrows: arrows.filter((arrow) => !arrow.includes(name)),
  };
}

/** A shortest way along the arrows, with both its ends. */
function wayBetween(drawing: Drawing, from: string, to: string): string[] | undefined {
  const ways = new Map([[from, [from]]]);
  for (const [name, way] of ways) {
    for (const next of movesFrom(drawing, name))
      if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(to);
}

export function withArrow(drawing: Drawing, from: string, to: string): Result<Drawing> {
  const missing = [from, to].find((name) => !has(drawing, name));
  if (missing) return fail(`There is no position ${missing}.`);
  if (drawing.arrows.includes(from + to)) return fail(`${from} already has an arrow to ${to}.`);
  const wayBack = wayBetween(drawing, to, from);
  if (!wayBack) return ok({ ...drawing, arrows: [...drawing.arrows, from + to].sort() });
  return fail(
    `An arrow from ${from} to ${to} would close the loop ${[from, ...wayBack].join(' → ')}. ` +
      'Play could go round it for ever, and each value on it would have to wait for the next.',
  );
}

export function withoutArrow(drawing: Drawing, from: string, to: string): Drawing {
  return { ...drawing, arrows: drawing.arrows.filter((arrow) => arrow !== from + to) };
}

/** Reads "A to B", "A->B" or "AB, BC", and adds any position that is not yet there. */
export function withTypedArrows(drawing: Drawing, typed: string): Result<Drawing> {
  let next = ok(drawing);
  for (const piece of tidy(typed)
    .replace(/[,;.]$/, '')
    .split(/[,;]/)) {
    const [, from, to] =
      /^([A-Z]) ?(?:TO|-?>|→|-)? ?([A-Z])$/.exec(piece.trim().toUpperCase()) ?? [];
    if (!from || !to)
      return fail(`${quote(piece.trim())} is not an arrow. Type one like “A to B”.`);
    for (const name of [from, to]) {
      if (next.ok && !has(next.value, name)) next = withPosition(next.value, undefined, name);
    }
    if (next.ok) next = withArrow(next.value, from, to);
  }
  return next;
}

/** The Grundy value of each position. */
export function labelsOf(drawing: Drawing): (name: string) => number {
  const known = new Map<string, number>();
  return function valueOf(name): number {
    const value = known.get(name) ?? mex(movesFrom(drawing, name).map(valueOf));
    known.set(name, value);
    return value;
  };
}
