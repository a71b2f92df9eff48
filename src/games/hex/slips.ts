import { after, type Move, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { slip, type GameSlips, type Slip } from '../common/slip.ts';
import { cellName, neighbours, parseCell } from './board.ts';
import type { HexState } from './rules.ts';

function wrongMove(
  position: Position,
  move: Move,
  winningMoves: (at: Position) => readonly Move[],
): Slip {
  if (position.game.name !== 'hex') return undefined;
  const winning = winningMoves(position);
  const { board, next } = position.state as HexState;
  const cell = unwrap(parseCell(board, move));
  const left = after(position, move);
  const isFatal = [...left.game.moves(left.state)].some((reply) =>
    left.game.ending(after(left, reply).state),
  );
  const around = neighbours(board, cell);
  const touch = (one: number, other: number): boolean => neighbours(board, one).includes(other);
  // The cell is one of a bridge's two when it and an empty neighbour lie between two like stones.
  const bridges = around
    .filter((twin) => !board.cells[twin])
    .flatMap((twin) => {
      const ends = around.filter((end) => touch(end, twin));
      const [owner, other] = ends.map((end) => board.cells[end]);
      const name = ends.map((end) => cellName(board, end)).join(' to ');
      return owner && owner === other ? [{ isOwn: owner === next, name }] : [];
    });
  const [own, theirs] = [true, false].map((side) => bridges.find(({ isOwn }) => isOwn === side));
  const good = winning.map((name) => unwrap(parseCell(board, name)));
  const isByOwn = (one: number): boolean =>
    neighbours(board, one).some((other) => board.cells[other] === next);
  const isOnRim = (one: number): boolean => neighbours(board, one).length < 6;
  // prettier-ignore
  return (
    slip('missed-threat', isFatal, 'Your opponent is one stone from a chain.') ??
    slip('own-bridge', own, `That fills your own bridge from ${own?.name}, which nobody had attacked.`) ??
    slip('their-bridge', theirs, `That goes into the bridge from ${theirs?.name}, which has a second way across.`) ??
    slip('too-close', isByOwn(cell) && !good.every(isByOwn),
      'That touches a stone of your own. You can win by reaching further.') ??
    slip('on-the-rim', isOnRim(cell) && !good.every(isOnRim),
      'That is on the rim, where a stone touches few cells. You can win further in.') ??
    slip('key-cell', winningMoves(left).some((reply) => winning.includes(reply)),
      'A cell that would have won for you now wins for your opponent.')
  );
}

export const slips: GameSlips = { wrongMove };
