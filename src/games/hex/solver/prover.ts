// The kernel's search, on a meter. For ordinary Hex only.
import type { Seat } from '#engine/playthrough.ts';
import type { Board } from '../board.ts';
import { nearestRoutes } from './focus.ts';
import { load, PLAYERS, type Loaded } from './loading.ts';
import type { Meter } from '#engine/meter.ts';
import { wasm } from './wasm.ts';

export interface Proof {
  readonly winner: Seat;
  /** A winning move, if the winner is to move. It is in the carrier. */
  readonly key?: number;
  /** The empty cells that the win needs: the loser could be given all the others. */
  readonly carrier: readonly number[];
}

/**
 * Undefined if the meter stops, or this call passes its own limit of nodes. A later call takes up
 * the work where it was left. The board must fit the kernel, and hold no chain.
 */
export type Prover = (board: Board, next: Seat, mostNodes?: number) => Proof | undefined;

const EFFORT_PER_NODE = 20;
const CELLS_LOADED_PER_NODE = 2;

export function createProver(meter: Meter, mostPositions?: number): Prover {
  /** The work is done before it is charged, so the last of it takes whatever is left. */
  function charge(nodes: number): boolean {
    return meter.spend(Math.min(nodes, meter.left())) && meter.left() > 0;
  }

  return function prove(board, next, mostNodes = Infinity) {
    if (!meter.spend(1)) return undefined;
    const limit = meter.spent() + mostNodes;
    const loaded = load(board, prove, mostPositions);
    charge(Math.ceil(board.cells.length / CELLS_LOADED_PER_NODE));
    wasm().spend = (effort) => charge(Math.ceil(effort / EFFORT_PER_NODE)) && meter.spent() < limit;
    return readProof(wasm().call.solvePosition(PLAYERS.indexOf(next)), board, next, loaded);
  };
}

/** Reads what the kernel has just proved, if it named a winner. */
export function readProof(
  player: number,
  board: Board,
  next: Seat,
  loaded: Loaded,
): Proof | undefined {
  const winner = PLAYERS[player];
  if (!winner) return undefined;
  const carrier = loaded.cellsIn(0);
  if (winner !== next) return { winner, carrier };
  // Where the win needs no move at all, any will do.
  const key = loaded.cellAt[wasm().call.chosenMove()] ?? (nearestRoutes(board, next)[0] as number);
  return { winner, key, carrier: [...new Set([key, ...carrier])] };
}
