// A figure or a game as a file, which holds any state whole and needs no address.
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';
import { bytesOf } from '#platform/files.ts';
import { readJsonFile } from './jsonFile.ts';

const KIND = 'nim-and-hex-state';
const VERSION = 1;
const MOST_FILE_BYTES = 20 * 1024 * 1024;

const Contents = v.object({
  route: v.pipe(v.string(), v.regex(/^(play|figures\/[a-z-]+\/[a-z\d-]+)\/$/)),
  state: v.looseObject({}),
});

export function writeStateFile(route: string, state: unknown): string {
  const toOpen = `In Nim and Hex, go to /${route}, choose Share, then Open a file.`;
  return `${JSON.stringify({ kind: KIND, version: VERSION, toOpen, route, state })}\n`;
}

export async function readStateFile(file: Blob): Promise<Result<v.InferOutput<typeof Contents>>> {
  const bytes = await bytesOf(file, MOST_FILE_BYTES);
  if (!bytes) return fail('It cannot be read.');
  const json = readJsonFile(bytes, {
    mark: ['kind', KIND],
    what: 'a game or a figure saved with Share',
    version: VERSION,
    mostBytes: MOST_FILE_BYTES,
  });
  if (!json.ok) return json;
  const read = v.safeParse(Contents, json.value);
  return read.success
    ? ok(read.output)
    : fail(`Its “${v.getDotPath(read.issues[0])}” is missing or damaged.`);
}
