// Links to the notebook page: a whole notebook, a starter by name, or some positions.
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import { LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { readStateLink } from '#platform/links/stateLink.ts';
import { formatPosition } from '#engine/game.ts';
import { replay } from '#engine/playthrough.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { parsePosition } from '#games/notation.ts';
import { MOST_CELLS, type Cell, type Notebook } from '#formats/notebook/notebook.ts';
import { MOST_FILE_BYTES, readFile, writeFile } from '#formats/notebook/file.ts';
import { MatchSchema, playthroughOf } from '#gameplay/match.ts';
import { boardOf, PaintingSchema } from '#games/hex/figures/painting.ts';
import { hexGame, hexSetUp } from '#games/hex/rules.ts';
import type { Board } from '#games/hex/board.ts';
import type { Pair } from '#games/hex/stealing.ts';
import { momentsOf, runSchema } from '#games/hex/figures/stealing/run.ts';

export interface Linked {
  readonly notebook: Notebook;
  /** Whether somebody else may have written its code. */
  readonly isForeign: boolean;
}

const LONGEST_NAMED_POSITION = 40;

export function writeLink(notebook: Notebook): Result<string> {
  const file = strToU8(writeFile(notebook, 0));
  const packed = fromUint8Array(deflateSync(file, { level: 9 }), true);
  const link = `notebook=${packed}&v=${LINK_VERSION}`;
  return isPastTextLimit(link) || file.length > MOST_FILE_BYTES
    ? fail(`This notebook is too long for a link, whose limit is ${TEXT_LIMIT}. Export it instead.`)
    : ok(link);
}

function unpack(packed: string): Result<Notebook> {
  try {
    // A small link can unpack to a great deal. One byte past the limit is enough for a refusal.
    return readFile(
      inflateSync(toUint8Array(packed), { out: new Uint8Array(MOST_FILE_BYTES + 1) }),
    );
  } catch {
    return fail('Its notebook cannot be unpacked. The link may have been cut short.');
  }
}

function reached(text: string, moves: string | undefined): Result<string> {
  const start = parsePosition(text);
  const played = start.ok ? replay(start.value, moves ? moves.split(',') : []) : start;
  return mapped(played, ({ position }) => formatPosition(position));
}

function aboutPositions(positions: readonly string[]): Notebook {
  const [first = ''] = positions;
  const cells: Cell[] = [
    { kind: 'text', source: 'Play on the board, or change the position and see what changes.' },
    ...positions.map((source) => ({ kind: 'position', source }) as const),
    { kind: 'code', source: `solve('${first}')` },
  ];
  return { title: first.length > LONGEST_NAMED_POSITION ? 'A position' : `About ${first}`, cells };
}

/** Undefined for an address that asks for nothing. */
export function readLink(
  fragment: string,
  starters: ReadonlyMap<string, Notebook>,
): Result<Linked> | undefined {
  if (/^#?(main)?$/.test(fragment)) return undefined;
  const parts = splitFragment(fragment);
  const settings = parts.ok ? readSettings(parts.value) : parts;
  if (!settings.ok) return settings;
  const [packed, name, positions, moves] = ['notebook', 'starter', 'position', 'moves'].map((key) =>
    settings.value.get(key),
  );

  if (packed !== undefined) {
    return mapped(unpack(packed), (notebook) => ({ notebook, isForeign: true }));
  }
  if (name !== undefined) {
    const notebook = starters.get(name.toLowerCase());
    if (notebook) return ok({ notebook, isForeign: false });
    return fail(`There is no starter ${quote(name)}. There are ${listed([...starters.keys()])}.`);
  }
  if (positions === undefined) return fail('It names no notebook, starter or position.');
  const state = readStateLink(fragment, v.unknown());
  if (state?.ok === false) return state;
  const listedTexts = positions.split('|');
  const texts = positionsInState(state?.value, listedTexts[0] as string) ?? listedTexts;
  if (texts.length > MOST_CELLS / 10) return fail(`The limit is ${MOST_CELLS / 10} positions.`);
  return mapped(
    readEach(texts, (text) => reached(text, moves)),
    (read) => ({ notebook: aboutPositions(read), isForeign: false }),
  );
}

function hexOf(board: Board): string {
  const next = board.cells.filter(Boolean).length % 2 === 0 ? 'first' : 'second';
  return formatPosition({ game: hexGame(), state: hexSetUp(board, next) });
}

/**
 * Links from figures were once written with the figure's whole state, in one of these shapes. Now a
 * figure gives its own position, so no shape is ever added here. `opening` is the link's position.
 */
function positionsInState(state: unknown, opening: string): string[] | undefined {
  const { match, position, sizes, size, painting, run, columns, rows } = Object(state);
  if (v.is(MatchSchema, match)) {
    const played = playthroughOf(match, parsePosition);
    return played.ok ? [formatPosition(played.value.position)] : undefined;
  }
  if (typeof position === 'string') return [position];
  const piles = sizes ?? [size];
  if (v.is(v.array(v.number()), piles)) return [opening.replace(/\d.*/, piles.join(' '))];
  if (v.is(PaintingSchema, painting)) return [hexOf(boardOf(painting))];
  if (typeof columns === 'number' && typeof rows === 'number') return [`chomp ${columns}x${rows}`];
  const role = run?.spares?.length > 0 ? 'thief' : 'black';
  if (!v.is(runSchema(role), run)) return undefined;
  const { a, b } = momentsOf(run, role)[run.cursor] as Pair;
  return [hexOf(a), hexOf(b)];
}
