import { createProcessor } from '@mdx-js/mdx';
import { expect, test } from 'vitest';
import { remarkOutline } from '#authoring/outline.ts';

function outlineOf(source) {
  const frontmatter = {};
  const file = { path: '/content/lessons/06-trial.mdx', data: { astro: { frontmatter } } };
  remarkOutline()(createProcessor().parse(source), file);
  return frontmatter.outline;
}

const step = (body) => `<Step id="one" title="One">\n\n${body}\n\n</Step>`;

test('figures and exercises are numbered apart, and predictions not at all', () => {
  const outline = outlineOf(
    step('<Board id="a" />\n\n<WhoWins id="b" predict />\n\n<WhoWins id="c" />'),
  );
  expect(outline.map(({ kind, id, number }) => [kind, id, number])).toEqual([
    ['step', 'one', undefined],
    ['figure', 'a', 1],
    ['exercise', 'b', undefined],
    ['exercise', 'c', 1],
  ]);
});

test.each([
  ['<Step title="One">\n\nWords.\n\n</Step>', 'line 1: <Step> needs an id'],
  [step('<Board position="1" />'), 'line 3: <Board> needs an id'],
  [step('<WhoWins position="1" />'), 'line 3: <WhoWins> needs an id'],
  [`${step('A.')}\n\n${step('B.')}`, 'line 7: The id "one" is already used'],
  [step('<Board id="Two Piles" />'), 'line 3: The id "Two Piles" must be'],
  [step('<Board id="a" />\n\n<Board id="b" />'), 'line 5: The step "one" already has a figure'],
  [step('See <Board id="a" /> here.'), 'line 3: <Board> must stand directly in a step'],
  [step('<Bored id="a" />'), 'line 3: There is no component <Bored>'],
  [step('<Hint>Psst.</Hint>'), 'line 3: <Hint> belongs inside an exercise'],
  ['Loose words.', 'line 1: This is outside any step'],
])('refuses a faulty lesson (%#)', (source, message) => {
  expect(() => outlineOf(source)).toThrow(`06-trial.mdx, ${message}`);
});
