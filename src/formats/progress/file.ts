// The file that carries progress from one device to another. docs/formats.md describes it.
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { NOTEBOOK, type Library } from '../notebook/stored.ts';
import { LONGEST_TITLE, MOST_CELLS } from '../notebook/notebook.ts';
import { PLACE, time, WORK, type Progress } from './records.ts';

const FORMAT = 'nim-and-hex-progress';
/** Version 2 added the notebooks. */
const VERSION = 2;
/** More than a browser's storage holds. */
export const MOST_FILE_BYTES = 20_000_000;
const MOST_RECORDS = 5000;
const MOST_OTHERS = 1000;

export interface ProgressFile extends Progress {
  readonly notebooks: Library;
}

const NOT_OURS = 'It is not a progress file from Nim and Hex.';
const NAME = '[a-z][a-z0-9-]{0,99}';
const named = (pattern: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^${pattern}$`)));

const contents = v.object({
  work: v.record(
    named(`${NAME}/${NAME}`),
    v.pipe(
      WORK.schema,
      v.check(({ others }) => others.length <= MOST_OTHERS),
    ),
  ),
  places: v.record(named(NAME), PLACE.schema),
  notebooks: v.record(
    named('[a-z0-9-]{1,200}'),
    v.pipe(
      NOTEBOOK.schema,
      v.check(
        ({ title, cells, savedAt }) =>
          title.length <= LONGEST_TITLE && cells.length <= MOST_CELLS && v.is(time, savedAt),
      ),
    ),
  ),
});

export function writeProgress({ work, places, notebooks }: ProgressFile, now: Date): string {
  // An older copy of the site can read any file that needs nothing newer.
  const needsLatest = notebooks.size > 0;
  const file = {
    format: FORMAT,
    version: needsLatest ? VERSION : 1,
    saved: now.toISOString(),
    work: Object.fromEntries(work),
    places: Object.fromEntries(places),
    notebooks: needsLatest ? Object.fromEntries(notebooks) : undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function readJson(bytes: Uint8Array): Result<unknown> {
  let text: string;
  try {
    // As a stream, a file cut in the middle of a letter is not taken for another encoding.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    return fail('It is not UTF-8 text, as a progress file is. Use the file just as it was saved.');
  }
  if (text === '') return fail('It is empty.');
  try {
    return ok(JSON.parse(text));
  } catch {
    const start = `{"format":"${FORMAT}"`;
    const found = text.slice(0, 200).replace(/\s/g, '').slice(0, start.length);
    const isOurs = start.startsWith(found) || text.includes(`"${FORMAT}"`);
    return fail(isOurs ? 'It is cut off or damaged. Export it again.' : NOT_OURS);
  }
}

export function readProgress(bytes: Uint8Array): Result<ProgressFile> {
  if (bytes.length > MOST_FILE_BYTES) return fail('It is too large. The limit is 20 MB.');
  const json = readJson(bytes);
  if (!json.ok) return json;

  const { format, version } = Object(json.value) as Record<string, unknown>;
  if (format !== FORMAT) return fail(NOT_OURS);
  if (typeof version === 'number' && version > VERSION) {
    return fail(
      `It comes from a newer copy of the site: it is of version ${version}, and this copy reads up to version ${VERSION}.`,
    );
  }
  if (version !== 1 && version !== VERSION)
    return fail('It is damaged: its version is missing or unknown.');

  const fields = version === 1 ? { notebooks: {}, ...Object(json.value) } : json.value;
  const parsed = v.safeParse(contents, fields, { abortEarly: true });
  if (!parsed.success) {
    const [part, id] = parsed.issues[0].path?.map(({ key }) => String(key)) ?? [];
    return fail(`It is damaged: ${quote(id ?? part ?? '')} cannot be read.`);
  }
  const work = new Map(Object.entries(parsed.output.work));
  const places = new Map(Object.entries(parsed.output.places));
  const notebooks = new Map(Object.entries(parsed.output.notebooks));
  if (work.size + places.size + notebooks.size > MOST_RECORDS)
    return fail('It holds too much. The limit is 5,000 answers, places and notebooks.');
  return ok({ work, places, notebooks });
}
