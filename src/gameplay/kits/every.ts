import { isWithinReach } from '#advice/impartial/reach.ts';
import type { Position } from '#engine/game.ts';
import { cellFamilies } from '#games/lists/cells.ts';
import { parsePosition } from '#games/notation.ts';
import { wordOf } from '#games/titles.ts';
import { kit as cells } from './cells.ts';
import { kit as impartial } from './impartial.ts';
import type { Kit } from './kit.ts';

const isOnCells = ({ game }: Position): boolean =>
  cellFamilies.some(({ word }) => word === wordOf(game));

/** For the Play page, which takes any game. */
export const kit: Required<Kit> = {
  read: parsePosition,
  boardFor: (start) => (isOnCells(start) ? cells : impartial).boardFor(start),
  strengthOf(start) {
    if (isOnCells(start)) return cells.strengthOf(start);
    return isWithinReach(start) ? 'perfect' : 'limited';
  },
};
