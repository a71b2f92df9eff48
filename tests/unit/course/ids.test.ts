// Links and stored answers name these ids, so a rewritten lesson keeps them all.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import published from '../../fixtures/links/ids-v1.json' with { type: 'json' };

test.each(Object.entries(published))('%s keeps every published id', (route, ids) => {
  const page = readFileSync(new URL(`../../../dist/${route}index.html`, import.meta.url), 'utf8');
  expect(ids.split(' ').filter((id) => !page.includes(` id="${id}"`))).toEqual([]);
});
