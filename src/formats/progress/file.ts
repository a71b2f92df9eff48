// The file that carries progress from one device to another. docs/formats.md describes it.
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { decodeText } from '#platform/files.ts';
import { readJsonFile } from '../jsonFile.ts';
import { LONGEST_TITLE, MOST_CELLS, NOTEBOOK, type Library } from '../notebook/notebook.ts';
import { FIGURE, PLACE, time, WORK, type Progress } from './records.ts';

const FORMAT = 'nim-and-hex-progress';
const VERSION = 3;
/** The parts that a file of an earlier version lacks. */
const ADDED_SINCE: Record<number, object> = {
  1: { notebooks: {}, figures: {} },
  2: { figures: {} },
};
/** More than a browser's storage holds. */
export const MOST_FILE_BYTES = 20 * 2 ** 20;
const MOST_RECORDS = 5000;
const MOST_OTHERS = 1000;

export interface ProgressFile extends Progress {
  readonly notebooks: Library;
}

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
  figures: v.record(named(`${NAME}/${NAME}`), FIGURE.schema),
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

export function writeProgress(progress: ProgressFile, now: Date): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    saved: now.toISOString(),
    work: Object.fromEntries(progress.work),
    figures: Object.fromEntries(progress.figures),
    places: Object.fromEntries(progress.places),
    notebooks: Object.fromEntries(progress.notebooks),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function readProgress(bytes: Uint8Array): Result<ProgressFile> {
  const file = readJsonFile(bytes, {
    mark: ['format', FORMAT],
    what: 'a progress file from Nim and Hex',
    version: VERSION,
    mostBytes: MOST_FILE_BYTES,
  });
  if (!file.ok) return file;
  // Each letter that could not be read has become a mark of three bytes.
  const text = decodeText(bytes);
  if (text.includes('\ufffd') && new Blob([text]).size > bytes.length) {
    return fail('It is not UTF-8 text, as a progress file is. Use the file just as it was saved.');
  }
  const fields = { ...ADDED_SINCE[file.value.version as number], ...file.value };
  const parsed = v.safeParse(contents, fields, { abortEarly: true });
  if (!parsed.success) {
    const [part, id] = parsed.issues[0].path?.map(({ key }) => String(key)) ?? [];
    return fail(`It is damaged: ${quote(id ?? part ?? '')} cannot be read.`);
  }
  const work = new Map(Object.entries(parsed.output.work));
  const figures = new Map(Object.entries(parsed.output.figures));
  const places = new Map(Object.entries(parsed.output.places));
  const notebooks = new Map(Object.entries(parsed.output.notebooks));
  if (work.size + figures.size + places.size + notebooks.size > MOST_RECORDS)
    return fail('It holds too much. The limit is 5,000 answers, figures, places and notebooks.');
  return ok({ work, figures, places, notebooks });
}
