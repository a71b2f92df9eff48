import { parse } from 'node-html-parser';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, relocate } from '#build/relocate.ts';
import { root } from '../../support/cli.ts';

test('relocating moves addresses and nothing else', () => {
  const html = '<a title="/x" href="/play/">href="/y"</a><a href="//z/">/</a><a href="#top"></a>';
  expect(relocate(html, '../')).toBe(html.replace('"/play/"', '"../play/"'));
});

test('every address but a cited work’s is relative, and leads to a file and an id that exist', () => {
  const dist = join(root, 'dist');
  const files = filesIn(dist);
  const read = (file) => readFileSync(join(dist, file), 'utf8');
  const pages = new Map(
    files.filter((file) => file.endsWith('index.html')).map((file) => [file, parse(read(file))]),
  );
  const addresses = [
    ...[...pages].flatMap(([file, page]) =>
      ['href', 'src', 'component-url', 'renderer-url'].flatMap((name) =>
        page.querySelectorAll(`[${name}]`).map((element) => [file, element.getAttribute(name)]),
      ),
    ),
    ...files
      .filter((file) => file.endsWith('.css'))
      .flatMap((file) =>
        [...read(file).matchAll(/url\((?!"?data:)([^)]+)\)/g)].map(([, address]) => [
          file,
          address,
        ]),
      ),
  ];
  const ids = new Map(
    [...pages].map(([file, page]) => [file, page.querySelectorAll('[id]').map(({ id }) => id)]),
  );

  const isOutside = ([, address]) => /^https?:/.test(address);
  const citing = addresses.filter(isOutside).map(([file]) => file);
  expect(new Set(citing)).toEqual(new Set(['book/index.html', 'sources/index.html']));
  for (const file of new Set(citing)) {
    expect(pages.get(file).querySelectorAll('[src^="http"], :not(a)[href^="http"]')).toEqual([]);
  }

  const broken = addresses.filter(([file, address]) => {
    if (isOutside([file, address])) return false;
    const { pathname, hash } = new URL(address, `http://host/base/${file}`);
    const target = pathname.replace(/^\/base\//, '').replace(/(^|\/)$/, '$1index.html');
    const isAnchor = /^#[\w-]+$/.test(hash);
    return !files.includes(target) || (isAnchor && !ids.get(target).includes(hash.slice(1)));
  });
  expect(addresses.length).toBeGreaterThan(1000);
  expect(broken).toEqual([]);
  expect([...ids].filter(([, list]) => new Set(list).size < list.length)).toEqual([]);
});
