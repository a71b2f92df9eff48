// The one way in: a file's bytes or pasted text, to the games in it.
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { decode } from '#platform/decode.ts';
import { standardised } from './dialects.ts';
import { MOST_RECORD_BYTES, TOO_LARGE } from './limits.ts';
import { hexWorldFragments, readHexWorld } from './readHexWorld.ts';
import { checked } from './replay.ts';
import { parseSgf, startOfSgf } from './sgfSyntax.ts';
import type { HexRecord } from './tree.ts';

/** A game is checked when it is first asked for, so that a bad one does not hide the others. */
export type ListedGame = () => Result<HexRecord>;
export type GameList = readonly [ListedGame, ...ListedGame[]];

const WANTED = 'A Hex record is SGF, which starts with “(;”, or a HexWorld link.';

export function readRecords(input: Uint8Array | string): Result<GameList> {
  if (input.length > MOST_RECORD_BYTES) return TOO_LARGE;
  if (typeof input === 'string' && new TextEncoder().encode(input).length > MOST_RECORD_BYTES)
    return TOO_LARGE;
  const text = decode(input);
  if (text.trim() === '') return fail(`There is nothing to open: it is empty. ${WANTED}`);

  const start = startOfSgf(text);
  const before = text.slice(0, start);
  if (before.includes('\0')) {
    return fail(`That is not text: it may be a picture, an archive or a document. ${WANTED}`);
  }
  if (start === undefined) {
    const games = listOf(hexWorldFragments(text), readHexWorld);
    return (
      games ?? fail(`No game was found in ${quote(text.trim().replace(/\s+/g, ' '))}. ${WANTED}`)
    );
  }
  const isQuotedInMail = before.charAt(before.lastIndexOf('\n') + 1) === '>';
  const roots = parseSgf(isQuotedInMail ? text.replace(/^>[> ]*/gm, '') : text);
  return roots.ok ? (listOf(roots.value, standardised) ?? fail(WANTED)) : roots;
}

function listOf<Source>(
  sources: readonly Source[],
  read: (source: Source) => Result<HexRecord>,
): Result<GameList> | undefined {
  const games = sources.map((source): ListedGame => {
    let game: Result<HexRecord> | undefined;
    return () => {
      if (game) return game;
      const record = read(source);
      return (game = record.ok ? checked(record.value) : record);
    };
  });
  const [first] = games;
  return first && ok([first, ...games.slice(1)]);
}
