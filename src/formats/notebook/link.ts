// Links to the notebook page: a whole notebook, a starter by name, or some positions.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { readStateLink } from '#platform/links/stateLink.ts';
import { formatPosition } from '#engine/game.ts';
import { replay } from '#engine/playthrough.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { parsePosition } from '#games/notation.ts';
import { MOST_CELLS, type Cell, type Notebook } from './notebook.ts';
import { positionsInState } from '#apps/notebook/keeping/figureState.ts';
import { MOST_FILE_BYTES, readFile, writeFile } from './file.ts';

export interface Linked {
  readonly notebook: Notebook;
  /** Whether somebody else may have written its code. */
  readonly isForeign: boolean;
}

const LONGEST_NAMED_POSITION = 40;

export function writeLink(notebook: Notebook): Result<string> {
  const file = strToU8(writeFile(notebook, 0));
  const base64 = btoa(strFromU8(deflateSync(file, { level: 9 }), true));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `notebook=${packed}&v=${LINK_VERSION}`;
  return isPastTextLimit(link) || file.length > MOST_FILE_BYTES
    ? fail(`This notebook is too long for a link, whose limit is ${TEXT_LIMIT}. Export it instead.`)
    : ok(link);
}

function unpack(packed: string): Result<Notebook> {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    // A small link can unpack to a great deal. One byte past the limit is enough for a refusal.
    return readFile(inflateSync(bytes, { out: new Uint8Array(MOST_FILE_BYTES + 1) }));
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
