// What the player sees without searching.
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import { shuffled, type Random } from '#engine/random.ts';
import type { Board } from '../board.ts';
import { COLOURS, createGrid, EMPTY, otherColour, type Colour, type Grid } from '../solver/grid.ts';
import { findRoutes, shortestRouteSpots } from '../solver/routes.ts';

/** The empty cells on a player's shortest routes, if those need no more than so many stones. */
export function routeCells(board: Board, seat: Seat, mostStones = Infinity): number[] {
  const grid = createGrid(board);
  const routes = findRoutes(grid, COLOURS[seat]);
  if (routes.needed > mostStones) return [];
  return shortestRouteSpots(grid, routes).map((spot) => grid.cellAt[spot] as number);
}

/** The cells where one stone joins a player's sides. */
export const joiningCells = (board: Board, seat: Seat): number[] => routeCells(board, seat, 1);

function supposing<T>(grid: Grid, spot: number, colour: Colour, look: () => T): T {
  grid.stones[spot] = colour;
  const seen = look();
  grid.stones[spot] = EMPTY;
  return seen;
}

/** The replies that save a bridge whose loss would lengthen the player's shortest route. */
export function vitalBridgeReplies(board: Board, seat: Seat, intrusion: number): number[] {
  const grid = createGrid(board);
  const colour = COLOURS[seat];
  const needed = (): number => findRoutes(grid, colour).needed;
  const around = (turn: number): number =>
    (grid.spots[intrusion] as number) + (grid.steps[turn % 6] as number);
  // Going round the intruder, a bridge is stone, gap, stone. The border counts as stones.
  const isBridge = (turn: number): boolean =>
    [colour, EMPTY, colour].every((stone, step) => grid.stones[around(turn + step)] === stone);
  return indices(6)
    .filter(isBridge)
    .map((turn) => around(turn + 1))
    .filter((gap) => supposing(grid, gap, otherColour(colour), needed) > needed())
    .map((gap) => grid.cellAt[gap] as number);
}

/** Of several cells that all win, one that leaves the shortest route, and most ways to go on. */
export function briskestCell(
  board: Board,
  seat: Seat,
  cells: readonly number[],
  random: Random,
): number {
  const grid = createGrid(board);
  const colour = COLOURS[seat];
  function remoteness(): number {
    const routes = findRoutes(grid, colour);
    return routes.needed * grid.spots.length - shortestRouteSpots(grid, routes).length;
  }
  return shuffled(cells, random)
    .map((cell) => ({
      cell,
      remote: supposing(grid, grid.spots[cell] as number, colour, remoteness),
    }))
    .reduce((best, next) => (next.remote < best.remote ? next : best)).cell;
}

/** The cells that pass a test, or all of them if none does: there must always be a move. */
export function narrowed(cells: number[], test: (cell: number) => boolean): number[] {
  return cells.some(test) ? cells.filter(test) : cells;
}
