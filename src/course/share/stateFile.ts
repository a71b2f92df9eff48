// A figure or a game as a file, which holds any state whole and needs no address.
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';

const KIND = 'nim-and-hex-state';
const VERSION = 1;
const MOST_FILE_BYTES = 20 * 1024 * 1024;

const Heading = v.object({ kind: v.literal(KIND), version: v.optional(v.unknown()) });
const Contents = v.object({
  route: v.pipe(v.string(), v.regex(/^(play|figures\/[a-z-]+\/[a-z\d-]+)\/$/)),
  state: v.looseObject({}),
});

export function writeStateFile(route: string, state: unknown): string {
  const toOpen = `In Nim and Hex, go to /${route}, choose Share, then Open a file.`;
  return `${JSON.stringify({ kind: KIND, version: VERSION, toOpen, route, state })}\n`;
}

export async function readStateFile(file: Blob): Promise<Result<v.InferOutput<typeof Contents>>> {
  if (file.size > MOST_FILE_BYTES) return fail('It is larger than the limit, 20 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" is UTF-16, with a mark at the start.
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  const notOurs = fail('It is not a game or a figure saved with Share.');

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return text.includes(KIND) ? fail('It has been cut off or damaged.') : notOurs;
  }
  if (!v.is(Heading, value)) return notOurs;
  if (typeof value.version !== 'number') return fail('Its “version” is missing or damaged.');
  if (value.version !== VERSION) {
    return fail(
      `It is of version ${value.version}, and this copy of the site reads version ${VERSION}.`,
    );
  }
  const read = v.safeParse(Contents, value);
  return read.success
    ? ok(read.output)
    : fail(`Its “${v.getDotPath(read.issues[0])}” is missing or damaged.`);
}
