// The one way in and out: a file's bytes or pasted text to the games in it, and back to SGF.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { decodeText } from '#platform/files.ts';
import { standardised } from './dialects.ts';
import { linksIn, readHexWorld } from './readHexWorld.ts';
import { checked } from './replay.ts';
import { parseSgf, startOfSgf, writeSgf } from './sgf.ts';
import { MOST_RECORD_BYTES, type HexRecord } from './tree.ts';

interface ListedGame {
  /** As it was written. */
  readonly text: string;
  /** A game is checked when it is first asked for, so that a bad one does not hide the others. */
  read(): Result<HexRecord>;
}
export type GameList = readonly [ListedGame, ...ListedGame[]];

const WANTED = 'A Hex record is SGF, which starts with “(;”, or a HexWorld or trmph link.';
const TOO_LARGE = fail('That is too large for a game record. The limit is 5 MB.');
const TREE_START = /(?=\(\s*;\s*[a-z]+\s*\[)/i;
/** Only the first node of a game has these. */
const GAME_HEADER = /\b(?:FF|GM|CA)\s*\[[\w\s.:-]*\]/i;
const CHARSET = /\bCA\s*\[([\w\s.:-]*)\]/i;

export function readRecords(input: Uint8Array | string): Result<GameList> {
  const size = typeof input === 'string' ? new Blob([input]).size : input.length;
  if (size > MOST_RECORD_BYTES) return TOO_LARGE;
  // CR CR LF is one line end, which has been converted twice.
  const text = (typeof input === 'string' ? input : decodeGames(input)).replace(
    /\r+\n?/g,
    (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)),
  );
  if (text.trim() === '') return fail(`There is nothing to open: it is empty. ${WANTED}`);

  const start = startOfSgf(text);
  const before = text.slice(0, start);
  if (before.includes('\0')) {
    return fail(`That is not text: it may be a picture, an archive or a document. ${WANTED}`);
  }
  const isQuotedInMail = before.charAt(before.lastIndexOf('\n') + 1) === '>';
  const trees =
    start === undefined ? ok([]) : parseSgf(isQuotedInMail ? text.replace(/^>[> ]*/gm, '') : text);
  if (!trees.ok) return trees;
  const games =
    start === undefined
      ? linksIn(text).map((link) => listed(link, () => readHexWorld(link)))
      : trees.value.map(({ text, root }) => listed(text, () => standardised(root)));
  const [first] = games;
  if (first) return ok([first, ...games.slice(1)]);
  return fail(`No game was found in ${quote(text.trim().replace(/\s+/g, ' '))}. ${WANTED}`);
}

function listed(text: string, read: () => Result<HexRecord>): ListedGame {
  let game: Result<HexRecord> | undefined;
  const check = (record: Result<HexRecord>): Result<HexRecord> =>
    record.ok ? checked(record.value) : record;
  return { text, read: () => (game ??= check(read())) };
}

/** Each game by the encoding that its own CA declares. */
function decodeGames(bytes: Uint8Array): string {
  // This has one character for each byte, unless a byte-order mark has settled the whole file.
  const plain = decodeText(bytes, 'latin1');
  if (plain.length !== bytes.length) return plain;
  const runs = [{ start: 0, encoding: 'utf-8' }];
  let start = 0;
  for (const tree of plain.split(TREE_START)) {
    if (GAME_HEADER.test(tree)) {
      const declared = normalizeEncoding(CHARSET.exec(tree)?.[1] ?? 'utf-8') ?? 'utf-8';
      // A declaration that could be read byte by byte is not in UTF-16.
      runs.push({ start, encoding: /^(utf-16|replacement)/.test(declared) ? 'utf-8' : declared });
    }
    start += tree.length;
  }
  return runs
    .map((run, index) =>
      decodeText(bytes.subarray(run.start, runs[index + 1]?.start), run.encoding),
    )
    .join('');
}

/** What to tell the reader of bytes that did not fit their encoding. It is usually empty. */
export function encodingNote(games: GameList): string {
  if (!games.some(({ text }) => text.includes('\uFFFD'))) return '';
  return 'Some letters could not be read, and are shown and saved as “�”. A game that is not in UTF-8 must name its encoding, as in CA[ISO-8859-1].';
}

/** Every game, to be stored as UTF-8. One that cannot be opened is passed on as it came. */
export function writeRecords(games: GameList): string {
  const texts = games.map(({ text, read }) => {
    const game = read();
    return game.ok ? writeSgf(game.value) : `${text.replace(CHARSET, 'CA[UTF-8]')}\n`;
  });
  return texts.join('');
}
