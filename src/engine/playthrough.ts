import { play, type Move, type Position } from './game.ts';
import { fail, ok, unwrap, type Result } from './result.ts';
import { quote } from './words.ts';

export type Seat = 'first' | 'second';

/** A game as played. The cursor counts the moves on the board; those past it can be redone. */
export interface Playthrough<State = unknown> {
  readonly start: Position<State>;
  readonly moves: readonly Move[];
  readonly cursor: number;
  /** The position at the cursor. Earlier ones are found by replaying. */
  readonly position: Position<State>;
}

export interface Turn<State = unknown> {
  readonly index: number;
  readonly before: Position<State>;
  readonly move: Move;
  readonly after: Position<State>;
}

/** The last move played from each position, so that replaying a game after each move costs nothing. */
const followers = new WeakMap<Position, { move: Move; next: Result<Position> }>();

function follow<State>(position: Position<State>, move: Move): Result<Position<State>> {
  const known = followers.get(position);
  const next = known?.move === move ? known.next : play(position, move);
  followers.set(position, { move, next });
  return next as Result<Position<State>>;
}

function after<State>(position: Position<State>, move: Move): Position<State> {
  return unwrap(follow(position, move));
}

export function begin<State>(start: Position<State>): Playthrough<State> {
  return { start, moves: [], cursor: 0, position: start };
}

/** Checks moves that came from outside, such as from a link. */
export function replay<State>(
  start: Position<State>,
  moves: readonly Move[],
  cursor: number = moves.length,
): Result<Playthrough<State>> {
  if (cursor > moves.length) {
    return fail(`There is no move ${cursor} to show: the game has ${moves.length}.`);
  }
  let latest = start;
  let position = start;
  for (const [index, move] of moves.entries()) {
    const next = follow(latest, move);
    if (!next.ok) return fail(`Move ${index + 1}, ${quote(move)}, cannot be played. ${next.error}`);
    latest = next.value;
    if (index < cursor) position = latest;
  }
  return ok({ start, moves, cursor, position });
}

/** Plays at the cursor, dropping any moves that had been undone. */
export function advance<State>(
  playthrough: Playthrough<State>,
  move: Move,
): Result<Playthrough<State>> {
  const { start, moves, cursor, position } = playthrough;
  const next = follow(position, move);
  if (!next.ok) return next;
  const played = [...moves.slice(0, cursor), move];
  return ok({ start, moves: played, cursor: played.length, position: next.value });
}

/** Undo and redo. A cursor past either end stops there. */
export function seek<State>(playthrough: Playthrough<State>, target: number): Playthrough<State> {
  const { start, moves } = playthrough;
  const cursor = Math.max(0, Math.min(moves.length, target));
  return { start, moves, cursor, position: moves.slice(0, cursor).reduce(after, start) };
}

export function* turns<State>({ start, moves }: Playthrough<State>): Generator<Turn<State>> {
  let before = start;
  for (const [index, move] of moves.entries()) {
    const next = after(before, move);
    yield { index, before, move, after: next };
    before = next;
  }
}

export function seatOfTurn(index: number): Seat {
  return index % 2 === 0 ? 'first' : 'second';
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'first' ? 'second' : 'first';
}

/** Who has won at the cursor, or undefined while the game goes on. */
export function winner({ position, cursor }: Playthrough): Seat | 'draw' | undefined {
  const ending = position.game.ending(position.state);
  if (ending === undefined || ending === 'draw') return ending;
  return seatOfTurn(ending === 'win' ? cursor : cursor + 1);
}
