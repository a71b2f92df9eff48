// The connections that H-search finds between one player's groups and sides, in ordinary Hex.
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import type { Board } from '../board.ts';
import { focused } from './focus.ts';
import { groupsOf, type Group } from './groups.ts';
import { load, PLAYERS } from './loading.ts';
import { wasm } from './wasm.ts';

export interface Connection {
  readonly from: Group;
  readonly to: Group;
  /** The empty cells that it needs. */
  readonly carrier: readonly number[];
  /** The move that it needs first. Without a key, it holds even if the other player starts. */
  readonly key?: number;
}

export const joinsSides = ({ from, to }: Connection): boolean => !!from.side && !!to.side;

/**
 * The smallest first. The list ends early at a connection that wins, which for a player who is to
 * move may have a key. Any size of board will do, but it must hold no chain.
 */
export function findConnections(board: Board, seat: Seat, isToMove: boolean): Connection[] {
  const part = focused(board, seat);
  if (!part) return [];
  const { call } = wasm();
  const { cellAt, cellsIn } = load(part, findConnections);
  const count = call.connectPlayer(PLAYERS.indexOf(seat), isToMove);

  // The kernel knows a group only by the cells round it, and numbers the sides 0 and 1.
  const groups = groupsOf(part, seat);
  const byAround = new Map(groups.slice(2).map((group) => [group.around.join(), group]));
  const found = indices(count).map((index) => {
    const numbers = call.describeConnection(index);
    const [from, to] = [0, 1].map((end) => {
      const number = (numbers >> (8 * end)) & 0xff;
      return number < 2 ? groups[number] : byAround.get(cellsIn(1 + end).join());
    }) as [Group, Group];
    const key = cellAt[call.chosenMove()];
    return { from, to, carrier: cellsIn(0), ...(key !== undefined && { key }) };
  });
  // Two groups with the same cells round them are taken for one.
  return found.filter(({ from, to }) => from !== to);
}
