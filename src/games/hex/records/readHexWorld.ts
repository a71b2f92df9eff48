// HexWorld's links: hexworld.org/board/#SETTINGS,MOVES SHOWN,MOVES TO COME
// trmph's are the same, with only a size and cells.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { fail, ok, type Failure, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { parseGridSize } from '#games/common/cells.ts';
import { PASS } from '../rules.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import {
  ENDINGS,
  newNode,
  SWAP_PIECES,
  SWAP_SIDES,
  withMove,
  type HexRecord,
  type RecordMove,
} from './tree.ts';

const LINK =
  /(?:hexworld\.org|trmph\.com\/hex)\/board\/?(?:index\.html)?(?:\?[^\s#]{0,200})?#([^\s<>"\]]*)/gi;
/** The next word, the gap before it, and whether it ends its line. */
const NEXT_WORD = /( *\n[> \t]*| +)([a-z\d:,%]+)(?=([.;!?)'’”»*>"\]]* *$)|[.;!?)'’”»*>"\]]* )/imy;
const MOVES = /^(?:[a-z]?\d|,|:[ps]|:[rf][bw])*(?:[a-z]|:[rf]?)?$/i;
const BARE_FRAGMENT = /^#?(\d+(?:x\d+)?(?:[rcn][rcn\d]*)?,[a-z:,][a-z\d:,]*)$/i;
const SENTENCE_END = /[.,;!?)'’”»*]{1,5}$/;
const SETTINGS = /^(\d+(?:x\d+)?)(?:[a-wyz][a-z\d]*)?$/;
const MOVE = /[a-z]+\d+|:[ps]|:[rf][bw]/iy;

const unescaped = (text: string): string => text.replace(/%2C|%3A/gi, decodeURIComponent);

/** Each different link in a text, from its "#" on. */
export function linksIn(text: string): string[] {
  const found = Array.from(text.matchAll(LINK), ({ 0: link, 1: start = '', index }) =>
    unwrapped(start, text, index + link.length).replace(SENTENCE_END, ''),
  );
  const fragments = found.length > 0 ? new Set(found) : BARE_FRAGMENT.exec(text.trim())?.slice(1);
  return Array.from(fragments ?? [], (fragment) => `#${fragment}`);
}

/** Mail breaks a long link into lines. Where a word may or may not be more of it, a space stays. */
function unwrapped(start: string, text: string, end: number): string {
  let fragment = start;
  for (NEXT_WORD.lastIndex = end; !isPastTextLimit(fragment);) {
    const [, gap = '', word = '', lineEnd] = NEXT_WORD.exec(text) ?? [];
    const isNewLine = gap.includes('\n');
    const isLikeMoves = isNewLine ? /\d|:[a-z]/i.test(word) : /\d[a-z]\d/i.test(word);
    const tail = /(?::[a-z]{0,2})?[^\d]?$/i.exec(fragment.slice(-4))?.[0] ?? '';
    if (!isLikeMoves || !MOVES.test(unescaped(tail + word))) break;
    const isListNumber = /^\d+[.)]$/.test(word + text.charAt(NEXT_WORD.lastIndex));
    if (isNewLine && lineEnd !== undefined) fragment += word;
    else return isListNumber ? fragment : `${fragment} ${word}`;
  }
  return fragment;
}

export function readHexWorld(written: string): Result<HexRecord> {
  if (isPastTextLimit(written)) return fail(`The link is too long. The limit is ${TEXT_LIMIT}.`);
  const [fragment = '', doubtful] = unescaped(written.slice(1)).split(' ');
  if (doubtful)
    return refuse(
      `${quote(doubtful)} follows it, and may be part of it. Paste the whole link alone.`,
    );
  // ":S" differs from ":s", but not in a link whose cells have been put in capitals too.
  const isInCapitals = /[A-Z]\d/.test(fragment) && !/[a-z]/.test(fragment);
  const [settings = '', ...parts] = (isInCapitals ? fragment.toLowerCase() : fragment).split(',');
  if (parts.length > 2) return refuse('It has more than two commas.');
  const sizeWord = SETTINGS.exec(settings.toLowerCase())?.[1];
  if (!sizeWord) return refuse(`It starts with ${quote(settings)}, not with a size such as “11”.`);
  const size = parseGridSize(sizeWord);
  if (!size.ok) return refuse(size.error);

  const root = newNode();
  let [node, shown] = [root, root];
  let turn: Seat = 'first';
  for (const [index, part] of parts.entries()) {
    for (let at = 0; at < part.length; at = MOVE.lastIndex) {
      MOVE.lastIndex = at;
      const token = MOVE.exec(part)?.[0];
      if (!token) return refuse(`${quote(part.slice(at))} is not a move. It may be cut off.`);
      const move = moveFor(token, turn);
      node = withMove(node, move);
      if (move.play !== SWAP_SIDES && !ENDINGS.includes(move.play)) turn = otherSeat(turn);
    }
    if (index === 0) shown = node;
  }
  return ok({ size: size.value, root, shown });
}

function moveFor(token: string, turn: Seat): RecordMove {
  if (token === ':S') return { seat: turn, play: SWAP_SIDES };
  const word = token.toLowerCase();
  if (word === ':s') return { seat: turn, play: SWAP_PIECES };
  if (word === ':p') return { seat: turn, play: PASS };
  if (!word.startsWith(':')) return { seat: turn, play: word };
  return {
    seat: word.endsWith('b') ? 'first' : 'second',
    play: word.startsWith(':r') ? 'resign' : 'forfeit',
  };
}

function refuse(fault: string): Failure {
  return fail(`The link cannot be read. ${fault}`);
}
