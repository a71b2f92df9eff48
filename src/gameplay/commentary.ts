// What is said about a game: who is to move, what was just played, and how it went.

import type { Mark } from '#engine/review.ts';
import { formatPosition, pilesOf, type Position } from '#engine/game.ts';
import {
  otherSeat,
  seatOfTurn,
  seek,
  winner,
  type Playthrough,
  type Seat,
} from '#engine/playthrough.ts';
import { listed } from '#engine/words.ts';
import type { Strength } from '#engine/levels.ts';

import { isComputer, type Match } from './match.ts';

const IRREGULAR_PAST: Record<string, string> = {
  take: 'took',
  swap: 'swapped',
  bite: 'bit',
  say: 'said',
  put: 'put',
  split: 'split',
  cut: 'cut',
  slide: 'slid',
};
const LONGEST_NAME = 60;
const MOST_LISTED = 5;

/** "White" or "X", where the players have pieces of their own. A seat counts from the start given. */
function sideOf(start: Position, player: Seat): string | undefined {
  return start.game.sides?.(start.state)[player === 'first' ? 0 : 1];
}

function subject(match: Match, start: Position, player: Seat): string {
  if (match.opponent !== 'person') return isComputer(match, player) ? 'The computer' : 'You';
  return sideOf(start, player) ?? (player === 'first' ? 'Player 1' : 'Player 2');
}

export function statusOf(match: Match, playthrough: Playthrough): string {
  const won = winner(playthrough);
  if (won === 'draw') return 'A draw';
  const name = subject(match, playthrough.start, won ?? seatOfTurn(playthrough.cursor));
  if (won) return name === 'You' ? 'You win!' : `${name} wins`;
  return name === 'You' ? 'Your move' : `${name.replace('The c', 'C')}’s move`;
}

/** "The computer took 2 from pile 3", from the order that `describe` gives. */
export function reported(match: Match, start: Position, turn: number, order: string): string {
  const done = order.replace(/^\w+/, (verb) => IRREGULAR_PAST[verb] ?? verb.replace(/e?$/, 'ed'));
  return `${subject(match, start, seatOfTurn(turn))} ${done}`;
}

/** Empty before the first move. */
export function lastMoveOf(match: Match, playthrough: Playthrough): string {
  const turn = playthrough.cursor - 1;
  const move = playthrough.moves[turn];
  if (!move) return '';
  const { game, state } = seek(playthrough, turn).position;
  return `${reported(match, playthrough.start, turn, game.describe(state, move))}.`;
}

/** "1-3-6-11", for a position that a sentence can name. */
export function shortName(position: Position): string | undefined {
  const name = pilesOf(position)?.join('-');
  return name && name.length <= LONGEST_NAME ? name : undefined;
}

/** What a move has left. Nothing where the move itself says it all, as in Hex, or it would take too long. */
export function spokenPosition(position: Position): string {
  const name = shortName(position);
  if (name && (position.game.onlyTakes || position.game.table))
    return `Piles: ${name.replaceAll('-', ', ')}.`;
  const isTold = !position.game.sides && typeof position.state === 'object';
  const text = isTold ? formatPosition(position) : '';
  return text && text.length <= LONGEST_NAME ? `Now ${text}.` : '';
}

export function opponentNote(
  match: Match,
  start: Position,
  strength: Strength,
): string | undefined {
  if (match.opponent === 'person') return undefined;
  const side = sideOf(start, match.seat);
  const skill = {
    random: 'plays at random',
    gentle: 'makes mistakes',
    steady: 'plays well, but can be beaten',
    perfect: 'plays perfectly',
    strong: 'is strong, but not perfect on a board this large',
    limited: 'may not play perfectly: where a game this large cannot be settled, it guesses',
  }[match.opponent === 'perfect' ? strength : match.opponent];
  return `${side ? `You are ${side}. ` : ''}The computer ${skill}.`;
}

/** How the loser lost. The marks are those of a finished game. */
export function verdictOn(
  match: Match,
  start: Position,
  won: Seat,
  marks: readonly Mark[],
): string {
  const loser = otherSeat(won);
  const own = [...marks.entries()].filter(([turn]) => seatOfTurn(turn) === loser);
  const slips = own.filter(([, { kind }]) => kind === 'threw-win').map(([turn]) => turn + 1);
  const who = subject(match, start, loser);
  if (slips.length > MOST_LISTED) return `${who} threw away a win ${slips.length} times.`;
  if (slips.length > 0)
    return `${who} threw away a win at ${slips.length > 1 ? 'moves' : 'move'} ${listed(slips)}.`;
  if (own.some(([, { kind }]) => kind === 'unknown')) {
    return 'No move was proved to throw away a win, but some positions were too large to settle.';
  }
  return `${who} never had a winning move.`;
}

/** Said to a reader who has lost, if the marks prove that they never had a winning move. */
export function neverHadAWin(
  start: Position,
  seat: Seat,
  marks: readonly Mark[],
): string | undefined {
  const own = marks.filter((_mark, turn) => seatOfTurn(turn) === seat);
  if (own.some(({ kind }) => kind !== 'no-win') || marks.length === 0) return undefined;
  const name = shortName(start) ?? 'this game';
  if (seat === 'first')
    return `No first move wins ${name} against best play, so you never had a sure win.`;
  // A game that best play draws can be lost by a second player who never had a win.
  return marks[0]?.kind === 'kept-win'
    ? `The starter can force a win in ${name}, so you never had a sure win.`
    : 'You never had a sure win.';
}
