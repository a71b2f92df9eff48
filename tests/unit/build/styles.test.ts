// `npm test` has no WebKit, so what WebKit is known to ignore is kept out of the styles.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../support/cli.ts';

const sheets = globSync('src/**/*.{css,svelte,astro}', { cwd: root });
const using = (pattern) =>
  sheets.filter((file) => pattern.test(readFileSync(join(root, file), 'utf8')));

test('an underline’s style, colour and thickness each have their own property', () => {
  expect(using(/text-decoration-line:/)).not.toEqual([]);
  expect(using(/text-decoration: \S+ [^;]+;/)).toEqual([]);
});

test('no label is centred by its baseline, which WebKit loses on a board’s small type', () => {
  expect(using(/dominant-baseline[:=]/)).toEqual([]);
});
