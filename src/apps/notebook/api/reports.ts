// What the checks of a conjecture and of a strategy share.
import { formatPosition, type Position } from '#engine/game.ts';
import { withCommas } from '#engine/words.ts';
import { cutTo, MOST, type Emit, type Output } from '../outputs.ts';
import { isOwn, UNNAMED } from '../own/ownGame.ts';
import { setupOf, stillOf } from '../own/setup.ts';

export function nameOf(position: Position): string {
  const isUnnamed = isOwn(position) && position.game.own.title === UNNAMED;
  return cutTo(
    MOST.lettersInATableCell,
    isUnnamed ? position.state.label : formatPosition(position),
  );
}

export const positionCount = (amount: number): string =>
  `${withCommas(amount)} position${amount === 1 ? '' : 's'}`;

/** A board to play on, or only to look at where the game is too large to send. */
export function boardOf(position: Position, explains = false): Output {
  const setup = setupOf(position);
  if (setup.ok) return { kind: 'board', setup: setup.value, explains };
  return { kind: 'replay', steps: [{ setup: stillOf(position), status: 'Here', words: '' }] };
}

/** If the reader's function fails, shows where, and lets the error end the cell. */
export function showingFaults<T>(emit: Emit, position: Position, text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    emit({ kind: 'report', tone: 'note', text: `The run stopped at ${nameOf(position)}. ${text}` });
    emit(boardOf(position));
    throw error;
  }
}
