// A record's moves, players and result, in words.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { count } from '#engine/words.ts';
import { PASS } from '../rules.ts';
import {
  endOfLine,
  gameInfo,
  givesUp,
  isReverseHex,
  lineAfter,
  lineTo,
  moveOf,
  RECORD_COLOURS,
  setsUpStones,
  SWAP_PIECES,
  SWAP_SIDES,
  TAGS,
  textOf,
  type HexRecord,
  type RecordNode,
} from './tree.ts';

const LONGEST_NAME = 80;
/** Laying out megabytes of text would freeze the page. */
const LONGEST_COMMENT = 20_000;

const DEEDS = new Map([
  [PASS, 'passes'],
  [SWAP_PIECES, 'swaps pieces'],
  [SWAP_SIDES, 'swaps sides'],
  ['resign', 'resigns'],
  ['forfeit', 'forfeits'],
]);
const MANNERS: Record<string, string> = { r: ' by resignation', t: ' on time', f: ' by forfeit' };

function cutTo(length: number, text: string, mark: string): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}${mark}` : text;
}

function shortInfo({ root }: HexRecord, name: string): string {
  return cutTo(LONGEST_NAME, gameInfo(root, name).replace(/\s+/g, ' '), '…');
}

/** "Black plays c3" */
export function describeNode(node: RecordNode): string {
  const move = moveOf(node);
  if (move) return `${RECORD_COLOURS[move.seat]} ${DEEDS.get(move.play) ?? `plays ${move.play}`}`;
  if (setsUpStones(node)) return 'Stones are set up';
  return node.parent ? 'No move' : 'The start';
}

/** The note on the whole game, the node's name and its comment. */
export function commentOn(node: RecordNode): string {
  const texts = ['GC', 'N', 'C'].map((name) => textOf(node, name)).filter(Boolean);
  return cutTo(LONGEST_COMMENT, texts.join('\n'), '…\n(The rest is not shown. Saving keeps it.)');
}

function playerName(record: HexRecord, seat: Seat): string {
  return shortInfo(record, `P${TAGS[seat]}`);
}

/** The result that the record states, or that its main line ends with. It may be empty. */
function describeResult(record: HexRecord): string {
  const last = lineTo(endOfLine(record.root)).findLast(moveOf);
  const ending = last && givesUp(last) ? moveOf(last) : undefined;
  const said = shortInfo(record, 'RE') || (ending ? `${TAGS[otherSeat(ending.seat)]}+` : '');
  const [, tag, manner = ''] = /^([bw])\+(.?)/.exec(said.toLowerCase()) ?? [];
  if (!tag) return said === '?' ? '' : said;
  const winner = RECORD_COLOURS[tag === 'b' ? 'first' : 'second'];
  return `${winner} won${MANNERS[manner || (ending?.play.charAt(0) ?? '')] ?? ''}`;
}

/** One line that tells a game from the others in its file. */
export function describeRecord(record: HexRecord): string {
  const { size, root } = record;
  const [black, white] = [playerName(record, 'first'), playerName(record, 'second')];
  return [
    (black || white) && `${black || 'Black'} against ${white || 'White'}`,
    `${size.columns}×${size.rows}`,
    count([root, ...lineAfter(root)].filter(moveOf).length, 'move'),
    shortInfo(record, 'DT'),
    describeResult(record),
  ]
    .filter(Boolean)
    .join(', ');
}

export type Facts = Record<Seat | 'result' | 'note', string>;

/** The players' names, the result, and what else a reader needs to know to follow the game. */
export function factsOf(record: HexRecord): Facts {
  const [first, second] = [playerName(record, 'first'), playerName(record, 'second')];
  const result = describeResult(record);
  const swapped = lineAfter(record.root).some((node) => moveOf(node)?.play === SWAP_SIDES);
  const notes = [
    isReverseHex(record) && 'This is Reverse Hex: joining your sides loses.',
    swapped &&
      (result || first || second) &&
      'The players swapped sides, so the names and the result may go by the colours that they began with.',
  ];
  return { first, second, result, note: notes.filter(Boolean).join(' ') };
}

export function fileName(record: HexRecord): string {
  const players = `${playerName(record, 'first')} ${playerName(record, 'second')}`;
  const words = players.match(/[\p{L}\p{N}]{1,20}/gu)?.slice(0, 4) ?? [];
  return `${['hex', record.size.columns, ...words].join('-')}.sgf`;
}
