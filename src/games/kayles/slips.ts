import { pilesOf } from '#engine/game.ts';
import { listed } from '#engine/words.ts';
import { slip, type GameSlips, type Slip } from '../common/slip.ts';

/** Under normal play. */
export function inRows(found: readonly number[], wins: boolean): Slip {
  if (found.length === 0) return undefined;
  const rows = found.toSorted((one, other) => one - other);
  const areTwins = rows.every((length, index) => length === rows[index ^ 1]);
  return (
    slip('copying', areTwins, 'Each row has a twin, so every move can be copied.') ??
    slip(
      'one-row',
      rows.length === 1,
      'A single row can be taken whole, or cut into two equal rows.',
    ) ??
    slip('no-twins', wins, `Rows of ${listed(rows)} do not pair off, so copying will not do.`)
  );
}

export const slips: GameSlips = {
  misjudgedOtherwise: (position, wins) =>
    position.game.isMisere
      ? undefined
      : inRows(pilesOf(position)?.map(Number).filter(Boolean) ?? [], wins),
};
