// For the figures that show values: which positions they can take, and their values.
import {
  after,
  asPart,
  formatPosition,
  parsePartMove,
  type Move,
  type Part,
} from '#engine/game.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { readPosition } from '#games/onPage.ts';
import { rungsOf, valuesFrom, type Values } from './rungs.ts';
import type { Parts } from '#games/sum/rules.ts';

export interface Valued {
  readonly start: Part;
  readonly values: Values;
}

export function readValued(typed: string): Result<Valued> {
  const read = readPosition(typed);
  if (!read.ok) return read;
  const start = asPart(read.value);
  if (!start) return fail('Only an impartial game under normal play has a value.');
  return mapped(valuesFrom(start), (values) => ({ start, values }));
}

export const LARGEST_PILE = 7;

export const duelOf = (game: string, pile: number): string => `${game} + nim ${pile}`;

/** A game that can be set beside each of the figure's piles, one of which it equals. */
export function readRival(typed: string): Result<{ game: string; value: number }> {
  const read = readValued(typed);
  if (!read.ok) return read;
  const { start, values } = read.value;
  if (start.game.parts) return fail('Give one game, with no “+”. The figure adds the pile.');
  const [game, value] = [formatPosition(start), Number(values(start)[0])];
  if (value > LARGEST_PILE)
    return fail(`That game equals a pile of more than ${LARGEST_PILE}. Try a smaller one.`);
  const largest = readValued(duelOf(game, LARGEST_PILE));
  return largest.ok ? ok({ game, value }) : largest;
}

// A game beside a Nim pile of the same value, and how the second player keeps the two equal.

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
