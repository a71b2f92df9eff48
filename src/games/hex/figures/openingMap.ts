import type { Overlay } from '../view.ts';
import { indices } from '#engine/iterables.ts';
import { cellName } from '../board.ts';
import { PUBLISHED_OPENINGS, winningOpenings } from '../openings.ts';

export const MAP_SIDES = { least: 2, most: 8 };
/** Where the opponent is perfect. */
export const PLAYED_MAP_SIDES = { least: 2, most: 6 };

export interface OpeningMap {
  readonly winning: readonly number[];
  readonly overlay: Overlay;
  readonly source: string;
}

export function openingMap(side: number): OpeningMap {
  const published = PUBLISHED_OPENINGS[side];
  const names = winningOpenings(side) ?? published?.cells ?? [];
  const cells = indices(side * side);
  const size = { columns: side, rows: side };
  const winning = cells.filter((cell) => names.includes(cellName(size, cell)));
  const verdicts = cells.map((cell) => [cell, winning.includes(cell) ? 'win' : 'loss'] as const);
  return {
    winning,
    overlay: { verdicts: Object.fromEntries(verdicts) },
    source: published
      ? `Published by ${published.source}, and not checked here.`
      : 'Proved by this site’s solver.',
  };
}
