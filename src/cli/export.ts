import { unzipSync } from 'fflate';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import * as v from 'valibot';
import { quote } from '#engine/words.ts';
import { filesIn, relocate } from '#build/relocate.ts';
import { EDITION_FOLDER, EDITION_ZIP, NOT_FOUND_PAGE } from '#platform/offlineNames.ts';
import { readArguments, UsageError } from './arguments.ts';
import { requireSite } from './requireSite.ts';

/** Lists what an export wrote, so that the next one may replace those files and no others. */
const RECEIPT = '.nim-and-hex.json';
const Receipt = v.object({ version: v.literal(1), files: v.array(v.string()) });

/** What a file manager leaves in any folder that it has shown. */
const LITTER = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

type Files = Record<string, Uint8Array | string>;

export function exportSite(siteFolder: string, args: string[]): number {
  const { words, switches, values } = readArguments(args, {
    switches: ['offline'],
    values: ['base'],
  });
  const [name] = words;
  if (!name || words.length > 1) throw new UsageError('export needs one folder to write into.');
  const isOffline = switches.has('offline');
  if (isOffline && values.has('base')) {
    throw new UsageError('--offline works from any folder, so it takes no --base.');
  }
  const base = readBase(values.get('base') ?? '/');
  const folder = resolve(name);
  requireSite(siteFolder);

  const fromSite = relative(siteFolder, folder);
  if (!fromSite.startsWith('..') && !isAbsolute(fromSite)) {
    throw new Error(`${folder} is in the built site itself. Choose another folder.`);
  }
  const contents = isOffline ? offlineFiles(siteFolder) : hostedFiles(siteFolder, base);
  const files = Object.keys(contents);
  removeEarlierExport(folder);

  ensureFolder(folder);
  writeFileSync(join(folder, RECEIPT), JSON.stringify({ version: 1, files }));
  for (const [file, content] of Object.entries(contents)) {
    ensureFolder(dirname(join(folder, file)));
    writeFileSync(join(folder, file), content);
  }
  const use = isOffline ? '. Open index.html there in a browser.' : `, to be hosted at ${base}`;
  process.stdout.write(`Wrote ${files.length} files to ${folder}${use}\n`);
  return 0;
}

/** Windows refuses to make a drive's root, such as a memory stick's, even though it is there. */
function ensureFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
}

function hostedFiles(siteFolder: string, base: string): Files {
  const read = (file: string): Buffer => readFileSync(join(siteFolder, file));
  return {
    ...Object.fromEntries(filesIn(siteFolder).map((file) => [file, read(file)])),
    // Every other page has relative addresses. This one is shown at any depth, so it needs the base.
    [NOT_FOUND_PAGE]: relocate(read(NOT_FOUND_PAGE).toString(), base),
    // Published from a branch, GitHub Pages would hide the assets whose names start with "_".
    '.nojekyll': '',
  };
}

/** The very edition that the site offers as a zip. */
function offlineFiles(siteFolder: string): Files {
  const zipped = Object.entries(unzipSync(readFileSync(join(siteFolder, EDITION_ZIP))));
  return Object.fromEntries(
    zipped.map(([path, content]) => [path.slice(EDITION_FOLDER.length), content]),
  );
}

/** Takes "maths/nim", "/maths/nim/" or the site's whole address. */
function readBase(text: string): string {
  const path = text.trim().replace(/^https?:\/\/[^/]+/i, '');
  const segments = path.split('/').filter(Boolean);
  if (/[?#\\:]|%(?![\da-f]{2})/i.test(path) || segments.some((part) => /^\.\.?$/.test(part))) {
    const hint = /^[a-z]:\//i.test(path) ? ' In Git Bash, leave out the first slash.' : '';
    throw new UsageError(`--base needs a path such as /maths/nim/, not ${quote(text)}.${hint}`);
  }
  // A part that is already percent-encoded is left as it is.
  const encoded = segments.map((part) => part.replace(/[^%]+/g, encodeURIComponent));
  return ['', ...encoded, ''].join('/');
}

function removeEarlierExport(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder.`);

  const ours = new Set(readReceipt(folder));
  const present = filesIn(folder).filter((file) => !LITTER.test(file));
  const foreign = present.find((file) => !ours.has(file));
  if (foreign) {
    throw new Error(
      `${folder} holds other files, such as ${foreign}. Nothing was written. Choose a new or empty folder.`,
    );
  }
  for (const file of present) {
    rmSync(join(folder, file));
    let parent = dirname(join(folder, file));
    for (; parent !== folder && readdirSync(parent).length === 0; parent = dirname(parent)) {
      rmdirSync(parent);
    }
  }
}

function readReceipt(folder: string): string[] {
  try {
    const text = readFileSync(join(folder, RECEIPT), 'utf8');
    return [RECEIPT, ...v.parse(Receipt, JSON.parse(text)).files];
  } catch {
    // With no readable receipt, nothing here is known to be ours.
    return [];
  }
}
