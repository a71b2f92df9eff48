// How often each built lesson has the reader act. docs/performance.md gives the method.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { ISLANDS } from '../../support/islands.ts';

const MOST_WORDS_PER_ACTION = 40;
const MOST_WORDS_IN_A_STRETCH = 100;
const MOST_SHARE_OF_CHOICES = 0.2;

const LESSONS = new URL('../../../dist/lessons/', import.meta.url);
const UNREAD = '.kicker, .formal, [hidden], [aria-hidden], [popover], script, style';

function paceOf(html) {
  const article = parse(html).querySelector('article');
  const replace = (selector, text) =>
    article.querySelectorAll(selector).forEach((element) => element.replaceWith(text));
  const stretches = () =>
    article.text.split('§').map((text) => text.match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0);
  const furtherRounds = article
    .querySelectorAll('[data-rounds]')
    .reduce((sum, element) => sum + Number(element.getAttribute('data-rounds')) - 1, 0);

  article.querySelectorAll('p, li, h1, h2').forEach((block) => block.append(' '));
  replace('.figure', '§');
  replace('.card', '§');
  replace('.katex', 'formula');
  replace(UNREAD, '');
  const all = stretches();
  replace('.proof', '§');
  return {
    words: all.reduce((sum, length) => sum + length),
    actions: all.length - 1 + furtherRounds,
    longest: Math.max(...stretches()),
  };
}

test('folded text is left out, a formula is a word, and a round is an action', () => {
  const page = `<article><h2>One two</h2><p>three <span class="katex">a b</span></p>
    <div class="card"><div data-rounds="3">not read</div></div>
    <div class="proof"><p>a b c d e</p></div><details class="formal">folded</details>
    <figure class="figure">caption<div class="card"></div></figure></article>`;
  expect(paceOf(page)).toEqual({ words: 9, actions: 4, longest: 4 });
});

function choicesAmong(activities) {
  const count = (wanted, isArgument) =>
    activities.filter(
      ({ kind, props }) => kind === wanted && props.question.isArgument === isArgument,
    ).length;
  const choices = count('choice', false);
  return {
    share: choices / activities.length,
    report: `${choices} Choice, ${count('choice', true)} BadStep and ${count('sort')} Sort in ${activities.length} activities`,
  };
}

test.each(readdirSync(LESSONS))('the reader acts often: %s', (slug) => {
  const { words, actions, longest } = paceOf(
    readFileSync(new URL(`${slug}/index.html`, LESSONS), 'utf8'),
  );
  const { report } = choicesAmong(ISLANDS.filter(({ lesson }) => lesson === slug));
  console.log(
    `${slug}: ${words} words, ${actions} actions, ${(words / actions).toFixed(1)} words an action; longest stretch ${longest}; ${report}`,
  );
  expect(words / actions).toBeLessThanOrEqual(MOST_WORDS_PER_ACTION);
  expect(longest).toBeLessThanOrEqual(MOST_WORDS_IN_A_STRETCH);
});

test('few activities are multiple choice', () => {
  const { share, report } = choicesAmong(ISLANDS);
  const exercises = choicesAmong(ISLANDS.filter(({ isExercise }) => isExercise));
  console.log(
    `The course: ${report}. Choice is ${(100 * share).toFixed(1)}% of them, and ${(100 * exercises.share).toFixed(1)}% of the exercises`,
  );
  expect(exercises.share).toBeLessThanOrEqual(MOST_SHARE_OF_CHOICES);
});
