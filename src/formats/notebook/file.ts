// The notebook file. docs/notebook.md gives its form, which a link holds too.
import * as v from 'valibot';
import { fail, ok, readEach, type Result } from '#engine/result.ts';
import { listed, quote, withCommas } from '#engine/words.ts';
import { readJsonFile } from '../jsonFile.ts';
import {
  bare,
  CellSchema,
  KINDS,
  LONGEST_TITLE,
  MOST_CELLS,
  titleOf,
  type Cell,
  type Notebook,
} from './notebook.ts';

const FORMAT = 'nim-and-hex-notebook';
const VERSION = 1;
export const MOST_FILE_BYTES = 5 * 2 ** 20;

export function writeFile(notebook: Notebook, indent = 2): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...bare(notebook) }, null, indent)}\n`;
}

export function fileName(notebook: Notebook): string {
  const words = titleOf(notebook).match(/[\p{L}\p{N}]{1,20}/gu) ?? ['untitled'];
  return `${words.slice(0, 6).join('-').toLowerCase()}.notebook.json`;
}

function readCell(given: unknown, index: number): Result<Cell> {
  const read = v.safeParse(CellSchema, given);
  if (read.success)
    return ok({ ...read.output, source: read.output.source.replace(/\r\n?/g, '\n') });
  const { kind } = Object(given);
  if (KINDS.includes(kind)) return fail(`Cell ${index + 1} needs its text, as “source”.`);
  const found = typeof kind === 'string' ? `is of the kind ${quote(kind)}` : 'has no “kind”';
  return fail(`Cell ${index + 1} ${found}. The kinds are ${listed(KINDS)}.`);
}

export function readFile(bytes: Uint8Array): Result<Notebook> {
  const file = readJsonFile(bytes, {
    mark: ['format', FORMAT],
    what: 'a notebook, which is a JSON file made by Export',
    version: VERSION,
    mostBytes: MOST_FILE_BYTES,
  });
  if (!file.ok) return file;
  const { title = '', cells } = file.value;
  if (typeof title !== 'string' || title.length > LONGEST_TITLE) {
    return fail(`Its “title” must be text of up to ${LONGEST_TITLE} characters.`);
  }
  if (!Array.isArray(cells)) return fail('It has no list of “cells”.');
  if (cells.length > MOST_CELLS) {
    return fail(
      `It has ${withCommas(cells.length)} cells. The limit is ${withCommas(MOST_CELLS)}.`,
    );
  }
  const read = readEach(cells, readCell);
  return read.ok ? ok({ title, cells: read.value }) : read;
}
