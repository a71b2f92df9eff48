// What a blank page holds, how it is laid out, and its link: hex+11&copies=2&v=1
import { encodePart, LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { parseGridSize, tidyGrid } from '#games/common/cells.ts';
import { parsePiles } from '#games/common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';
import { indices } from '#engine/iterables.ts';
import { strokesBox } from '#games/common/pileLayout.ts';
import { boxOf, type Pose } from '#games/hex/geometry.ts';
import type { Size } from '#games/hex/board.ts';

export type Blank =
  | { readonly game: 'hex'; readonly size: Size }
  | { readonly game: 'nim'; readonly piles: readonly number[] };

export interface BlankPage {
  readonly blank: Blank;
  readonly copies: number;
}

export const MOST_COPIES = 24;
export const MOST_ROWS = 12;
export const LONGEST_ROW = 40;

export const USUAL_PAGES: Record<Blank['game'], BlankPage> = {
  hex: { blank: { game: 'hex', size: { columns: 7, rows: 7 } }, copies: 2 },
  nim: { blank: { game: 'nim', piles: [1, 3, 5, 7] }, copies: 12 },
};

export function readBlank(game: Blank['game'], typed: string): Result<Blank> {
  const text = tidy(typed).replace(new RegExp(`^${game} ?`), '');
  if (game === 'hex') {
    const size = text ? parseGridSize(tidyGrid(text.replace(' by ', 'x'))) : fail('Give a size.');
    return size.ok ? ok({ game, size: size.value }) : fail(`${size.error} Try “11”, or “4x3”.`);
  }
  const read = parsePiles(text, '1 3 5 7');
  if (!read.ok) return read;
  const piles = read.value.map(Number);
  const fits = piles.length <= MOST_ROWS && piles.every((size) => size >= 1 && size <= LONGEST_ROW);
  return fits
    ? ok({ game, piles })
    : fail(`A page has room for ${MOST_ROWS} rows, each of 1 to ${LONGEST_ROW} strokes.`);
}

export function formatBlank(blank: Blank): string {
  if (blank.game === 'nim') return blank.piles.join(' ');
  const { columns, rows } = blank.size;
  return columns === rows ? `${columns}` : `${columns}x${rows}`;
}

export function writeBlankLink({ blank, copies }: BlankPage): string {
  return `${encodePart(`${blank.game} ${formatBlank(blank)}`)}&copies=${copies}&v=${LINK_VERSION}`;
}

export function readBlankLink(fragment: string): Result<BlankPage> {
  const parts = splitFragment(fragment);
  if (!parts.ok) return parts;
  const [position = '', ...rest] = parts.value;
  const settings = readSettings(rest);
  if (!settings.ok) return settings;
  const copies = settings.value.get('copies') ?? '1';
  if (!/^[1-9]\d*$/.test(copies) || Number(copies) > MOST_COPIES) {
    return fail(`${quote(`copies=${copies}`)} must be a whole number from 1 to ${MOST_COPIES}.`);
  }
  const game = tidy(position).startsWith('hex') ? 'hex' : 'nim';
  return mapped(readBlank(game, position), (blank) => ({ blank, copies: Number(copies) }));
}

interface Box {
  readonly width: number;
  readonly height: number;
}

/** In millimetres: what A4 and Letter both have room for, under the heading. */
export const PAGE: Box = { width: 174, height: 218 };
export const GUTTER = 7;
/** Strokes further apart than this, in millimetres, no longer look like a row. */
const WIDEST_PITCH = 9;

export const blankPose = (tall: boolean): Pose => ({ square: 0, turned: 0, tall });

export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** The diamond leans down the page, not across it. */
  readonly tall: boolean;
  /** Millimetres from one cell or stroke to the next. */
  readonly pitch: number;
}

function boxFor(blank: Blank, tall: boolean): Box {
  // A stroke's width of space on each side keeps one game apart from the next.
  if (blank.game === 'nim') {
    const { width, height } = strokesBox(blank.piles);
    return { width: width + 2, height: height + 2 };
  }
  const [, , width = 1, height = 1] = boxOf(blank.size, blankPose(tall))
    .viewBox.split(' ')
    .map(Number);
  return { width, height };
}

/** Fits copies of a drawing on one page, as large as they can be. */
export function layOut(blank: Blank, copies: number): Layout {
  const choices = indices(copies).flatMap((index) =>
    [false, true].map((tall) => {
      const [columns, rows] = [index + 1, Math.ceil(copies / (index + 1))];
      const { width, height } = boxFor(blank, tall);
      const across = (PAGE.width - GUTTER * (columns - 1)) / columns / width;
      const down = (PAGE.height - GUTTER * (rows - 1)) / rows / height;
      return { columns, rows, tall, pitch: Math.min(across, down) };
    }),
  );
  // The board is turned from the way the lessons draw it only for a real gain.
  const worth = ({ pitch, tall }: Layout): number => (tall ? pitch * 0.85 : pitch);
  const best = choices.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  return blank.game === 'nim' ? { ...best, pitch: Math.min(best.pitch, WIDEST_PITCH) } : best;
}
