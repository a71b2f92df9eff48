// A game at the table, as plain data: what a link holds, and what a figure keeps.
import * as v from 'valibot';
import { LEVELS } from '#engine/levels.ts';
import { formatPosition, type Move, type Position } from '#engine/game.ts';
import { replay, seatOfTurn, type Playthrough, type Seat } from '#engine/playthrough.ts';
import { between, LARGEST_SEED, nextSeed, seeded } from '#engine/random.ts';
import type { Result } from '#engine/result.ts';
import type { Reader } from '#games/reader.ts';

export const OPPONENTS = ['person', ...LEVELS] as const;
type Opponent = (typeof OPPONENTS)[number];

export const SEATS = ['first', 'second'] as const;

export interface Match {
  /** The starting position, in the notation. */
  readonly position: string;
  readonly moves: readonly Move[];
  readonly cursor: number;
  readonly opponent: Opponent;
  /** The reader's seat, against a computer. */
  readonly seat: Seat;
  readonly seed: number;
  readonly hints: boolean;
}

/** A link leaves these out, so they can never change. */
export const DEFAULTS = { opponent: 'perfect', seat: 'first', seed: 1, hints: true } as const;

export function newMatch(start: Position | string, settings: Partial<Match> = {}): Match {
  const position = typeof start === 'string' ? start : formatPosition(start);
  const moves = settings.moves ?? [];
  return { ...DEFAULTS, ...settings, position, moves, cursor: settings.cursor ?? moves.length };
}

/** Back to the start, with a new seed so that the computer varies its play. */
export function restarted(match: Match, changes: Partial<Match> = {}): Match {
  return { ...match, moves: [], cursor: 0, seed: nextSeed(match.seed), ...changes };
}

/** Kept so that a move starts from the same object, and only what has changed is drawn again. */
let latest: { text: string; read: Reader; start: Result<Position> } | undefined;

export function playthroughOf(
  { position, moves, cursor }: Match,
  read: Reader,
): Result<Playthrough> {
  if (latest?.text !== position || latest.read !== read) {
    latest = { text: position, read, start: read(position) };
  }
  const { start } = latest;
  return start.ok ? replay(start.value, moves, cursor) : start;
}

export function withPlaythrough(match: Match, { moves, cursor }: Playthrough): Match {
  return { ...match, moves, cursor };
}

/** Each turn has its own seed, so that a link opened in mid-game plays on in the same way. */
export function turnSeed({ seed, cursor }: Match): number {
  return between(0, LARGEST_SEED, seeded(seed, cursor));
}

export function isComputer({ opponent, seat }: Match, player: Seat): boolean {
  return opponent !== 'person' && player !== seat;
}

/** Undo (-1) and redo (1) pass over the computer's turns. Undefined where there is nowhere to go. */
export function stepped(match: Match, direction: -1 | 1): Match | undefined {
  const end = match.moves.length;
  let cursor = match.cursor + direction;
  if (cursor !== end && isComputer(match, seatOfTurn(Math.abs(cursor)))) cursor += direction;
  return cursor < 0 || cursor > end ? undefined : { ...match, cursor };
}

export const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Only the shape. Whoever has the game's reader must check that it can be played. */
export const MatchSchema = v.object({
  position: v.string(),
  moves: v.array(v.string()),
  cursor: wholeNumber,
  opponent: v.picklist(OPPONENTS),
  seat: v.picklist(SEATS),
  seed: v.pipe(wholeNumber, v.maxValue(LARGEST_SEED)),
  hints: v.boolean(),
}) as v.GenericSchema<Match>;
