import { parse } from 'node-html-parser';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { promptsIn, readPlainCourse } from '#course/plain/courseText.ts';
import { searchOver } from '#apps/search/search.ts';
import { filesIn } from '#build/relocate.ts';
import { root } from '../../support/cli.ts';

const step = (anchor, title, text) => ({ route: '', anchor, section: 'Lesson 1', title, text });
const search = searchOver([
  step('adding', 'Adding', 'The nim-sum of 1-3-6-11 is 1 ⊕ 3 ⊕ 6 ⊕ 11. A nim-sum never carries.'),
  step('theorem', 'Bouton’s theorem', `${'Words go by, '.repeat(40)}and then misère bundles.`),
  step('values', 'Values', 'The Sprague–Grundy theorem gives each colour a value.'),
  { route: '', anchor: 'entry', title: 'Nim-sum', text: 'Binary addition with no carrying.' },
]);
const found = (query) => search(query).hits.map(({ passage }) => passage.anchor);

test.each([
  ['nim-sum', ['entry', 'adding']],
  ['  NIM SUM ', ['entry', 'adding']],
  ['What is a nim-sum?', ['entry', 'adding']],
  ['nimsum', ['entry', 'adding']],
  ['misere', ['theorem']],
  ['mise\u0300re', ['theorem']],
  ["bouton's bundle", ['theorem']],
  ['sprague-grundy', ['values']],
  ['sprag', ['values']],
  ['1 3 6 11', ['adding']],
  ['⊕', ['adding']],
  ['constructor', []],
  ['(*', []],
  ['', []],
])('%j finds %j', (query, anchors) => {
  expect(found(query)).toEqual(anchors);
  expect(search(query).match).toBe('exact');
});

test('a guessed spelling, or only some of the words, is owned up to', () => {
  expect(search('color')).toMatchObject({ match: 'similar', hits: [{}] });
  expect(search('bouton zebra')).toMatchObject({ match: 'partial', hits: [{}] });
});

test('an excerpt reaches a word deep in a long sentence, and marks it', () => {
  const [{ excerpt }] = search('misere').hits;
  expect(excerpt.filter(({ isFound }) => isFound)).toEqual([{ text: 'misère', isFound: true }]);
  expect(excerpt.map(({ text }) => text).join('')).toMatch(/^….{40,230}bundles\.$/);
});

test('a formula is read once, with its powers', () => {
  const course = readPlainCourse(
    `<article data-lesson="a"><div data-activity="b"><p>Is <math><msup><mn>2</mn><mi>k</mi></msup><mo>&lt;</mo><mn>9</mn><annotation>2^k</annotation></math><span aria-hidden="true">2k</span>?</p><p>Why?</p></div></article>`,
  );
  expect(promptsIn(course)).toEqual({ 'a/b': 'Is 2^k < 9? Why?' });
});

test('the built search finds every page by its title, and a lesson by a word of it', () => {
  const read = (file) => readFileSync(join(root, 'dist', file), 'utf8');
  const island = parse(read('search/index.html')).querySelector('[component-url*=Search]');
  // Astro writes each value after a number for its type.
  const { passages } = JSON.parse(island.getAttribute('props'), (_, value) =>
    Number.isInteger(value?.[0]) ? value[1] : value,
  );
  const search = searchOver(passages);
  const places = (query) => search(query).hits.map(({ passage }) => passage.route + passage.anchor);
  expect(
    ['stealing', 'worksheet', 'notebooks', 'offline', 'nim-sum'].map((query) => places(query)[0]),
  ).toEqual([
    'lessons/stealing-a-strategy/',
    'worksheet/',
    'notebook/',
    'offline/',
    'glossary/nim-sum',
  ]);

  // Figures, slides and chapters repeat a lesson.
  const pages = filesIn(join(root, 'dist')).filter((file) =>
    /^(?!search|figures|present|book\/.*\/).*index\.html$/.test(file),
  );
  expect(pages.length).toBeGreaterThan(30);
  for (const file of pages) {
    const title = parse(/<title>.*?<\/title>/.exec(read(file))[0]).text.split(' · ')[0];
    expect(places(title).slice(0, 3), title).toContain(file.replace('index.html', ''));
  }
});
