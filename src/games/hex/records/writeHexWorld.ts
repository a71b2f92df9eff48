// A link holds one line of moves, so it comes with a sentence on what it leaves out.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { PASS } from '../rules.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { cellName, cellsOf, type Board } from '../board.ts';
import { momentAt } from './replay.ts';
import {
  ENDINGS,
  everyNode,
  givesUp,
  isReverseHex,
  lineAfter,
  lineTo,
  moveOf,
  namesOtherRules,
  namesSwapRule,
  SET_UPS,
  setsUpStones,
  SWAP_PIECES,
  SWAP_SIDES,
  TAGS,
  type HexRecord,
  type RecordMove,
  type RecordNode,
} from './tree.ts';
import { listed } from '#engine/words.ts';

export interface Link {
  readonly address: string;
  /** A sentence on what the link leaves out, which is empty if it holds everything. */
  readonly leftOut: string;
}

export const EARLIER_MOVES = 'the earlier moves';
export const LATER_MOVES = 'some later moves';

const KINDS = new Map([
  ['C', 'comments'],
  ['GC', 'comments'],
  ['PB', 'the players’ names'],
  ['PW', 'the players’ names'],
  ['RE', 'the result'],
]);
const OTHERS = 'other details, such as dates, clocks or marks';
/** What any link holds, or what describes only the file. */
const NO_LOSS = new Set(['B', 'W', 'PL', 'FF', 'GM', 'CA', 'AP', 'SZ', ...SET_UPS.keys()]);

/** `lost` adds what this one kind of link could not hold. */
export function leftOut(record: HexRecord, lost: Iterable<string>): string {
  // Each kind of link holds our own rules, or says that it does not.
  const rule = !namesOtherRules(record) && 'RU';
  const found = new Set<string>();
  for (const { properties, children } of everyNode(record.root)) {
    if (children.length > 1) found.add('variations');
    for (const { name, values } of properties) {
      const isLost = !NO_LOSS.has(name) && name !== rule && values.some(Boolean);
      if (isLost) found.add(KINDS.get(name) ?? OTHERS);
    }
  }
  const kinds = ['variations', ...KINDS.values()].filter((kind) => found.has(kind));
  const all = new Set([...kinds, ...lost, ...(found.has(OTHERS) ? [OTHERS] : [])]);
  return all.size > 0 ? `The link leaves out ${listed([...all])}.` : '';
}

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
  if (!givesUp(node)) moves.giveTurnTo(momentAt(record, node).next);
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
