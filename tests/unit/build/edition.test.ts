import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '#build/relocate.ts';
import { EDITION_FOLDER, EDITION_ZIP, REGISTRATION } from '#platform/offlineNames.ts';
import { mapAddresses, withIndexPage } from '#platform/address.ts';
import { root } from '../../support/cli.ts';

const dist = join(root, 'dist');

test('a folder’s address gains its page, and nothing else changes', () => {
  expect(['../', './a/#b/', 'a/?c', 'a.css', 'a.svg#b/'].map(withIndexPage)).toEqual([
    '../index.html',
    './a/index.html#b/',
    'a/index.html?c',
    'a.css',
    'a.svg#b/',
  ]);
});

test('the registration is tiny', () => expect(REGISTRATION.length).toBeLessThan(300));

test('the zip has every page, each link in it names a file, and no script needs a server', () => {
  const zipped = unzipSync(readFileSync(join(dist, EDITION_ZIP)));
  const text = (file) => Buffer.from(zipped[EDITION_FOLDER + file]).toString();
  const pages = filesIn(dist).filter((file) => file.endsWith('index.html'));
  expect(pages.length).toBeGreaterThan(100);

  const missing = new Set();
  for (const page of pages) {
    const html = text(page).replace(/<link rel="home"[^>]*>/, '');
    mapAddresses(html, (address) => {
      if (address.startsWith('#') || /^(https?|data):/.test(address)) return address;
      // An island is called by its bare name, so the page must carry its script.
      const isCarried =
        /^[^/]+\.js$/.test(address) && html.includes(`assets/${address}"></script>`);
      const path = decodeURI(new URL(address, `file:///${EDITION_FOLDER}${page}`).pathname).slice(
        1,
      );
      if (!isCarried && !zipped[path]) missing.add(path);
      return address;
    });
  }
  // The page that offers the zip hides that link in the edition itself.
  expect([...missing]).toEqual([EDITION_FOLDER + EDITION_ZIP]);

  const scripts = filesIn(dist).filter((file) => /^assets\/.*\.js$/.test(file));
  const relativeImport = /\b(from|import)\s*\(?(\\"|`)\.\/[^"`]+\.[\w-]{8}\.js/;
  expect(scripts.filter((file) => relativeImport.test(text(file)))).toEqual([]);
});
