import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { PASS } from '../rules.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { cellName, cellsOf, type Board } from '../board.ts';
import { EARLIER_MOVES, LATER_MOVES, leftOut, type Link } from './leftOut.ts';
import { momentAt } from './replay.ts';
import {
  ENDINGS,
  isReverseHex,
  lineAfter,
  lineTo,
  moveOf,
  namesSwapRule,
  setsUpStones,
  SWAP_PIECES,
  SWAP_SIDES,
  TAGS,
  type HexRecord,
  type RecordMove,
  type RecordNode,
} from './tree.ts';

const PAGE = 'https://hexworld.org/board/#';
/** A display setting that the links of other programs carry too. */
const DISPLAY = 'c1';
const TOKENS = new Map([
  [PASS, ':p'],
  [SWAP_PIECES, ':s'],
]);

/** HexWorld's colours take turns, so a colour that moves twice needs the other to pass. */
class Moves {
  readonly tokens: string[] = [];
  #turn: Seat = 'first';

  giveTurnTo(seat: Seat): void {
    if (seat !== this.#turn) this.tokens.push(':p');
    this.#turn = seat;
  }

  add({ seat, play }: RecordMove): void {
    if (play === SWAP_SIDES) return void this.tokens.push(':S');
    if (ENDINGS.includes(play))
      return void this.tokens.push(`:${play[0]}${TAGS[seat].toLowerCase()}`);
    this.giveTurnTo(seat);
    this.tokens.push(TOKENS.get(play) ?? play);
    this.#turn = otherSeat(seat);
  }

  /** It has no set-up stones either, so they are played. */
  setUp(board: Board): void {
    const stones = { first: cellsOf(board, 'first'), second: cellsOf(board, 'second') };
    for (let index = 0; index < Math.max(stones.first.length, stones.second.length); index++) {
      for (const seat of ['first', 'second'] as const) {
        const cell = stones[seat][index];
        if (cell !== undefined) this.add({ seat, play: cellName(board, cell) });
      }
    }
  }
}

/** A link to the line through a node, showing that node. */
export function hexWorldLink(record: HexRecord, node: RecordNode): Result<Link> {
  const past = lineTo(node);
  const line = [...past, ...lineAfter(node)];
  const [opening, reply] = line.filter((step) => moveOf(step) ?? setsUpStones(step));
  const opensPlainly = opening && !setsUpStones(opening) && moveOf(opening)?.seat === 'first';
  /** Whether moves alone cannot lead past this node. A swap must answer Black's first move. */
  function isBreak(step: RecordNode): boolean {
    const move = moveOf(step);
    const isUsualSwap = opensPlainly && step === reply && move?.seat === 'second';
    return setsUpStones(step) || (move?.play === SWAP_PIECES && !isUsualSwap);
  }

  const moves = new Moves();
  const lost: string[] = isReverseHex(record) ? ['the rule of Reverse Hex'] : [];
  if (namesSwapRule(record)) lost.push('the swap rule');
  const start = past.findLastIndex(isBreak);
  if (start >= 0) {
    moves.setUp(momentAt(record, past[start] as RecordNode).board);
    if (past.slice(0, start + 1).some(moveOf)) lost.push(EARLIER_MOVES);
    lost.push('which stones were set up (they become moves)');
  }
  for (const move of past.slice(start + 1).map(moveOf)) if (move) moves.add(move);
  // A pass after a resignation would make no sense.
  if (!ENDINGS.includes(moveOf(node)?.play ?? '')) moves.giveTurnTo(momentAt(record, node).next);
  const shown = moves.tokens.splice(0).join('');

  for (const step of line.slice(past.length)) {
    if (isBreak(step)) {
      lost.push(LATER_MOVES);
      break;
    }
    const move = moveOf(step);
    if (move) moves.add(move);
  }
  const { columns, rows } = record.size;
  const settings = `${columns === rows ? columns : `${columns}x${rows}`}${DISPLAY}`;
  const fragment = [settings, shown, moves.tokens.join('')].join(',').replace(/,$/, '');
  if (isPastTextLimit(fragment)) {
    return fail(`This game is too long for a link. The limit is ${TEXT_LIMIT}.`);
  }
  return ok({ address: PAGE + fragment, leftOut: leftOut(record, lost) });
}
