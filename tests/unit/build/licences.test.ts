import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { routes } from '#platform/address.ts';
import { filesIn } from '#build/relocate.ts';
import { bundle, root } from '../../support/cli.ts';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

const ONLY_BUILDS =
  /^(@dagrejs\/dagre|esbuild|mdast(-util-mdx)?|node-html-parser|rollup-plugin-license|unist-util-visit|vite)$/;

test('each package that the site or the command carries has its notice', () => {
  const notices = read('dist', routes.licences);
  const imported = filesIn(join(root, 'src')).flatMap((file) =>
    namesIn(read('src', file), /(?:from |import[ (]|url\()'((?:@[\w-]+\/)?[\w-]+)['/]/g),
  );
  const inCommand = namesIn(
    readFileSync(bundle, 'utf8'),
    /^\/\/ node_modules\/((?:@[\w-]+\/)?[\w.-]+)/gm,
  );
  expect([imported.includes('sucrase'), inCommand.includes('valibot')]).toEqual([true, true]);

  const carried = [...imported.filter((name) => !ONLY_BUILDS.test(name)), ...inCommand];
  expect(carried.filter((name) => !notices.includes(`==== ${name} `))).toEqual([]);
  expect(notices).toContain('SIL OPEN FONT LICENSE Version 1.1');
});
