// Ordinary Hex with more empty cells than the solver's kernel takes. Short forced chains and
// bridges narrow the choice, and playouts make it.
import { otherSeat } from '#engine/playthrough.ts';
import { emptyCells } from '../board.ts';
import { bitOf, quickestAttack } from '../solver/forcing.ts';
import { meterWithin, type Meter } from '#engine/meter.ts';
import { byPlayouts, type Plan } from './plan.ts';
import { narrowed, routeCells, vitalBridgeReplies } from './tactics.ts';
import type { Situation } from './tree.ts';

/** For each player's forced chains. The limit is for a budget that only a clock will end. */
const SHARE_FOR_CHAINS = 0.08;
const MOST_NODES_FOR_CHAINS = 20_000;
/** Above this estimate nearly every move looks alike, and the search would wander. */
const AS_GOOD_AS_WON = 0.9;
const NOISE = 0.02;

export function planOnWideBoard(situation: Situation, seed: number, meter: Meter): Plan {
  const { board, next, last } = situation;
  const share = Math.min(meter.left() * SHARE_FOR_CHAINS, MOST_NODES_FOR_CHAINS);
  const attack = quickestAttack(board, next, meterWithin(meter, share));
  if (attack) return { cell: attack.cell, winner: next };

  const zone = quickestAttack(board, otherSeat(next), meterWithin(meter, share))?.zone ?? 0n;
  const defences = narrowed(emptyCells(board), (cell) => (zone & bitOf(cell)) !== 0n);
  const replies = last === undefined ? [] : vitalBridgeReplies(board, next, last);
  const cells = narrowed(defences, (cell) => replies.includes(cell));
  if (cells.length === 1) return { cell: cells[0] as number };

  const route = routeCells(board, next);
  const direct = narrowed(cells, (cell) => route.includes(cell));
  const brisk = byPlayouts(situation, direct, seed, meterWithin(meter, share));
  const best = byPlayouts(situation, cells, seed, meter);
  const enough = Math.max(AS_GOOD_AS_WON, (best.estimate ?? 0) - NOISE);
  return (brisk.estimate ?? 0) >= enough ? brisk : best;
}
