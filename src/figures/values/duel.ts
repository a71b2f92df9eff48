// A game beside a Nim pile of the same value, and how the second player keeps the two equal.
import { after, parsePartMove, type Move, type Part } from '#engine/game.ts';
import type { Parts } from '#games/sum/rules.ts';
import { rungsOf, type Values } from './rungs.ts';

type Duel = Part<Parts>;

const isInGame = (move: Move): boolean => parsePartMove(move).part === 0;

function isLevel(duel: Duel, values: Values): boolean {
  const [game, pile] = values(duel);
  return game === pile;
}

/** From equal values, a move that raises the game's. It loses, as every move from there does. */
export function upwardMove(duel: Duel, values: Values): Move | undefined {
  if (!isLevel(duel, values)) return undefined;
  const [own = 0n] = values(duel);
  return [...duel.game.moves(duel.state)].find(
    (move) => isInGame(move) && (values(after(duel, move) as Duel)[0] as bigint) > own,
  );
}

export interface Undoing {
  readonly from: bigint;
  readonly to: bigint;
  readonly move: Move;
}

/** After a move that raised the game's value above the pile's: the move that brings it back. */
export function undoing(before: Duel, now: Duel, values: Values): Undoing | undefined {
  const [[from = 0n], [to = 0n]] = [values(before), values(now)];
  if (!isLevel(before, values) || to <= from) return undefined;
  return { from, to, move: rungsOf(now, values)[0]?.find(isInGame) as Move };
}
