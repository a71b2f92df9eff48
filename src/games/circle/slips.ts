import type { GameSlips } from '../common/slip.ts';
import { inRows } from '../kayles/slips.ts';
import { inOnePile } from '../subtraction/slips.ts';
import { rowsOfRing } from './rules.ts';

/** A ring that closes up is one pile, and one that has been broken is some rows. */
export const slips: GameSlips = {
  misjudged: (position, wins) =>
    position.game.name.startsWith('circle:closing')
      ? inOnePile(position, wins, [1, 2, 3])
      : undefined,
  misjudgedOtherwise({ game, state }, wins) {
    if (game.name !== 'circle' || !String(state).includes('.')) return undefined;
    return inRows(
      rowsOfRing(String(state)).map(({ length }) => length),
      wins,
    );
  },
};
