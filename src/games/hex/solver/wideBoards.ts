// Ordinary Hex with more empty cells than the kernel takes.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { emptyCells, type Board } from '../board.ts';
import { focused } from './focus.ts';
import { bitOf, createForcer } from './forcing.ts';
import type { Meter } from '#engine/meter.ts';
import { createProver, type Proof } from './prover.ts';

/** Leaves room in memory for the two searches for chains. */
const MOST_POSITIONS = 500_000;

/**
 * Takes turns at two methods, with about equal work for each. One asks for ever longer forced
 * chains anywhere on the board. The other asks the kernel, with a player confined to a part.
 */
export function proveOnWideBoard(board: Board, next: Seat, meter: Meter): Proof | undefined {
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
