// Proves that a player can force a chain within so many stones, on a board of any size.
// It leans on "an extra stone never hurts", so it says nothing about Reverse Hex.
import type { Seat } from '#engine/playthrough.ts';
import type { Board } from '../board.ts';
import { COLOURS, createGrid, EMPTY, emptySpots, otherColour } from './grid.ts';
import type { Meter } from '#engine/meter.ts';
import { findRoutes } from './routes.ts';

export interface Attack {
  readonly cell: number;
  /** The empty cells that the win needs, as bits. A defence anywhere else changes nothing. */
  readonly zone: bigint;
}

/** Each answers undefined if it finds no proof, and "stopped" if the budget ends first. */
export interface Forcer {
  movingFirst(stones: number): Attack | undefined | 'stopped';
  movingSecond(stones: number): bigint | undefined | 'stopped';
}

const CELLS_PER_NODE = 14;
const MEMORY_BYTES = 48 * 2 ** 20;
const BYTES_PER_ENTRY = 150;

export const bitOf = (cell: number): bigint => 1n << BigInt(cell);

/** The board must hold no chain yet. */
export function createForcer(board: Board, attacker: Seat, meter: Meter): Forcer {
  const grid = createGrid(board);
  const { stones, spots, cellAt } = grid;
  const colour = COLOURS[attacker];
  const cost = Math.ceil(stones.length / CELLS_PER_NODE);
  const mostRemembered = MEMORY_BYTES / (BYTES_PER_ENTRY + stones.length);
  /** A proof, or else the most stones that were tried in vain. */
  const known = new Map<string, Attack | number>();

  function movingFirst(allowed: number): Attack | undefined | 'stopped' {
    if (!meter.spend(cost)) return 'stopped';
    const key = String.fromCharCode.apply(null, stones as unknown as number[]);
    const before = known.get(key) ?? 0;
    if (typeof before !== 'number') return before;
    if (before >= allowed) return undefined;

    const found = tryAttacks(allowed);
    if (known.size >= mostRemembered) known.clear();
    if (found !== 'stopped') known.set(key, found ?? allowed);
    return found;
  }

  function tryAttacks(allowed: number): Attack | undefined | 'stopped' {
    const { needed, through } = findRoutes(grid, colour);
    if (needed > allowed) return undefined;
    const useful = emptySpots(grid)
      .filter((spot) => through(spot) <= allowed)
      .sort((one, other) => through(one) - through(other));
    for (const spot of useful) {
      stones[spot] = colour;
      const zone = through(spot) === 1 ? 0n : movingSecond(allowed - 1);
      stones[spot] = EMPTY;
      if (zone === 'stopped') return zone;
      const cell = cellAt[spot] as number;
      if (zone !== undefined) return { cell, zone: zone | bitOf(cell) };
    }
    return undefined;
  }

  /** Lets the defender pass to find a threat. Only a cell that meets every threat can defend. */
  function movingSecond(allowed: number): bigint | undefined | 'stopped' {
    const threat = movingFirst(allowed);
    if (typeof threat !== 'object') return threat;
    let { zone, cell } = threat;
    for (let defences = zone; defences !== 0n;) {
      // The attacker's latest choice is the likeliest defence.
      if ((defences & bitOf(cell)) === 0n) cell = defences.toString(2).length - 1;
      const spot = spots[cell] as number;
      stones[spot] = otherColour(colour);
      const reply = movingFirst(allowed);
      stones[spot] = EMPTY;
      if (typeof reply !== 'object') return reply;
      defences &= reply.zone;
      zone |= reply.zone;
      cell = reply.cell;
    }
    return zone;
  }

  return { movingFirst, movingSecond };
}

/** The quickest forced win for a player who moves now, if the budget finds one. */
export function quickestAttack(board: Board, attacker: Seat, meter: Meter): Attack | undefined {
  const forcer = createForcer(board, attacker, meter);
  for (let allowed = 1; allowed <= board.cells.length; allowed++) {
    const found = forcer.movingFirst(allowed);
    if (found) return found === 'stopped' ? undefined : found;
  }
  return undefined;
}
