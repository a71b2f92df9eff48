// Ordinary Hex by trying every move, sharing nothing with the solver.
import { otherSeat } from '#engine/playthrough.ts';
import { between } from '#engine/random.ts';
import { emptyCells, neighbours } from '#games/hex/board.ts';
import { randomSetUp } from './hexGames.ts';

export const filled = (board, cells, seat) => ({
  ...board,
  cells: board.cells.map((stone, cell) => (cells.includes(cell) ? seat : stone)),
});

/** The other player gets every empty cell outside the carrier. */
export const onlyWithin = (board, seat, carrier) =>
  filled(
    board,
    emptyCells(board).filter((cell) => !carrier.includes(cell)),
    otherSeat(seat),
  );

/** Who owns each way of filling the board: `isWon` hears whether each cell is the player's. */
function bruteForce(board, seat, isWon) {
  const empty = emptyCells(board);
  const known = new Map();
  const bitOf = board.cells.map((_, cell) => (empty.includes(cell) ? 1 << empty.indexOf(cell) : 0));
  const endings = new Map();
  function isWonWith(taken) {
    if (!endings.has(taken)) {
      endings.set(
        taken,
        isWon((cell) => board.cells[cell] === seat || (taken & bitOf[cell]) !== 0),
      );
    }
    return endings.get(taken);
  }
  function wins(taken, open, isToMove) {
    if (isWonWith(taken)) return true;
    if (!isWonWith(taken | open)) return false;
    const key = taken * 2 ** empty.length + open;
    if (!known.has(key)) {
      const moves = empty.map((_, place) => 1 << place).filter((bit) => open & bit);
      known.set(
        key,
        isToMove
          ? moves.some((bit) => wins(taken | bit, open ^ bit, false))
          : moves.every((bit) => wins(taken, open ^ bit, true)),
      );
    }
    return known.get(key);
  }
  return (isToMove) => wins(0, 2 ** empty.length - 1, isToMove);
}

function cellsAlong({ columns, rows, cells }, side) {
  const isOnSide = {
    top: (cell) => cell < columns,
    bottom: (cell) => cell >= columns * (rows - 1),
    left: (cell) => cell % columns === 0,
    right: (cell) => cell % columns === columns - 1,
  }[side];
  return [...cells.keys()].filter(isOnSide);
}

/** Whether a player can force a chain between two ends, each a side or some stones. */
export function canJoin(board, seat, from, to, isToMove) {
  const [starts, goals] = [from, to].map((end) =>
    end.side ? cellsAlong(board, end.side) : end.stones,
  );
  const touching = board.cells.map((_, cell) => neighbours(board, cell));
  const sides = (seat === 'first' ? ['top', 'bottom'] : ['left', 'right']).map((side) =>
    cellsAlong(board, side),
  );
  return bruteForce(board, seat, (isOwn) => {
    const reached = new Set(starts.filter(isOwn));
    for (const cell of reached) {
      const bySide = sides.filter((side) => side.includes(cell)).flat();
      for (const next of [...touching[cell], ...bySide]) if (isOwn(next)) reached.add(next);
    }
    return goals.some((cell) => reached.has(cell));
  })(isToMove);
}

export function winnerByBruteForce(board, next) {
  const wins = canJoin(board, 'first', { side: 'top' }, { side: 'bottom' }, next === 'first');
  return wins ? 'first' : 'second';
}

export const winsByBruteForce = (board, next, cell) =>
  winnerByBruteForce(filled(board, [cell], next), otherSeat(next)) === next;

/** Small set-ups, most of them too open to be settled at a glance. */
export function smallSetUps(count, mostEmpty, random) {
  return Array.from({ length: count }, () => {
    const size = { columns: between(3, 5, random), rows: between(4, 5, random) };
    return randomSetUp(size, between(mostEmpty - 3, mostEmpty, random), false, random).state;
  });
}
