import { otherSeat, type Seat } from '#engine/playthrough.ts';
import type { Budget } from '#engine/search.ts';
import { emptyCells, type Board } from '../board.ts';
import { fitsKernel } from './loading.ts';
import { createMeter, meterWithin, type Meter } from '#engine/meter.ts';
import { createProver, type Proof } from './prover.ts';
import { reverseSolver } from './reverse.ts';
import { focused } from './focus.ts';
import { bitOf, createForcer } from './forcing.ts';

// Ordinary Hex with more empty cells than the kernel takes.

/** Leaves room in memory for the two searches for chains. */
const MOST_POSITIONS = 500_000;

/**
 * Takes turns at two methods, with about equal work for each. One asks for ever longer forced
 * chains anywhere on the board. The other asks the kernel, with a player confined to a part.
 */
function proveOnWideBoard(board: Board, next: Seat, meter: Meter): Proof | undefined {
  const prove = createProver(meter, MOST_POSITIONS);
  const other = otherSeat(next);
  const [attacker, defender] = [
    createForcer(board, next, meter),
    createForcer(board, other, meter),
  ];
  const cellsIn = (zone: bigint): number[] =>
    emptyCells(board).filter((cell) => (zone & bitOf(cell)) !== 0n);
  const parts = new Map([next, other].map((seat) => [seat, focused(board, seat)]));

  for (let stones = 1; ; stones++) {
    const before = meter.spent();
    const attack = attacker.movingFirst(stones);
    if (attack === 'stopped') return undefined;
    if (attack) return { winner: next, key: attack.cell, carrier: cellsIn(attack.zone) };
    const zone = defender.movingSecond(stones);
    if (zone === 'stopped') return undefined;
    if (zone !== undefined) return { winner: other, carrier: cellsIn(zone) };

    const share = (meter.spent() - before) / 2;
    for (const [seat, part] of parts) {
      const proof = part && prove(part, next, share);
      if (proof?.winner === seat) return proof;
      if (proof) parts.delete(seat);
    }
  }
}

/** Only ordinary Hex has a proof to show. */
export type Solution =
  | { readonly outcome: 'win'; readonly cell: number; readonly proof?: Proof }
  | { readonly outcome: 'loss'; readonly proof?: Proof }
  | { readonly outcome: 'unknown'; readonly reason: string };

export interface Solver {
  /**
   * For the player to move, with no swap to come. The board must hold no chain yet. In ordinary
   * Hex a call may have a limit of its own, and a later one takes up the work where it was left.
   */
  solve(board: Board, next: Seat, mostNodes?: number): Solution;
  nodesSpent(): number;
  /** Whether the budget has run out. */
  isSpent(): boolean;
}

/** Exact, or it says "unknown". All calls share the budget, and what they have found. */
export function createSolver(misere: boolean, budget: Budget): Solver {
  const meter = createMeter(budget);
  return {
    solve: misere ? reverseSolver(meter) : ordinarySolver(meter),
    nodesSpent: meter.spent,
    isSpent: () => meter.left() < 1 || !meter.spend(0),
  };
}

function ordinarySolver(meter: Meter): Solver['solve'] {
  const prove = createProver(meter);
  return (board, next, mostNodes = Infinity) => {
    const proof = fitsKernel(board)
      ? prove(board, next, mostNodes)
      : proveOnWideBoard(board, next, meterWithin(meter, mostNodes));
    if (!proof) return { outcome: 'unknown', reason: meter.whyStopped() };
    const cell = proof.key;
    return cell === undefined ? { outcome: 'loss', proof } : { outcome: 'win', cell, proof };
  };
}
