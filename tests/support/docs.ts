import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './cli.ts';

export const DOCS = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

export const readDoc = (name) => readFileSync(join(root, name), 'utf8');

/** The fenced blocks of one language, in order. */
export const blocksIn = (name, language) =>
  [...readDoc(name).matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter(([, found]) => found === language)
    .map(([, , code]) => code);

/** Whatever stands between single backticks. */
export const codeIn = (text) =>
  [...text.replace(/^```.*?^```/gms, '').matchAll(/`([^`\n]+)`/g)].map(([, code]) =>
    code.replaceAll('\\|', '|'),
  );

/** The cells of each row of the table that has this first heading. */
export function tableIn(name, heading) {
  const [table] = new RegExp(`^\\| ${heading} \\|.*?\\n\\n`, 'ms').exec(`${readDoc(name)}\n`);
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.slice(2, -2).split(/ (?<!\\)\| /));
}
