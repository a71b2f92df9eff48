import { compile } from '@mdx-js/mdx';
import { expect, test } from 'vitest';
import { recall, recallsIn } from '#authoring/recalledTerms.ts';

const RECALLS = recallsIn(`
<Entry id="sum" title="Sum" met="sums#sum" recall="sum of games">…</Entry>
<Entry recall="Grundy’s game | split" id="split" title="Grundy’s game" met="values#a">…</Entry>
<Entry id="pile" title="Pile" met="first#play">…</Entry>`);

async function terms(text, slug = 'later') {
  const plugin = () => (tree) => recall(tree, slug, RECALLS);
  const code = String(await compile(text, { jsx: true, remarkPlugins: [plugin] }));
  return [...code.matchAll(/<Term id="(\w+)" again>\{(".*?")\}/g)].map(
    ([, id, words]) => `${id}: ${JSON.parse(words)}`,
  );
}

test.each([
  ['A pile, a Sum of\ngames, and another sum of games.', ['sum: Sum of\ngames']],
  ["Try Grundy's game.", ["split: Grundy's game"]],
  ['Splitting, a nim-sum of games, and two splits.', ['split: splits']],
  ['A [split](/a), *split*, or <Show>split</Show>.', []],
  ['<Choice id="a">\n\nA split.\n\n</Choice>', []],
  ['A split, which we call a <Term id="split">split</Term>.', []],
])('%j recalls %j', async (text, expected) => {
  expect(await terms(text)).toEqual(expected);
});

test('the lesson that introduces a word is left alone', async () => {
  expect(await terms('A split, and a sum of games.', 'values')).toEqual(['sum: sum of games']);
});
