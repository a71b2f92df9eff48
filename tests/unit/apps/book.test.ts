import { parse } from 'node-html-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { typeset } from '#apps/book/typeset.ts';
import { CLOSING_SLUG, routes } from '#platform/address.ts';
import { root } from '../../support/cli.ts';

const built = (route) => parse(readFileSync(join(root, 'dist', route, 'index.html'), 'utf8'));
const words = (element) => element.text.replace(/\s+/g, '');
const book = built('book');

test.each([...readdirSync(join(root, 'dist/lessons')), CLOSING_SLUG])(
  '%s is whole in both its books, with each answer at the end alone',
  (slug) => {
    const lesson = built(routes.lesson(slug));
    for (const page of [book, built(`book/${slug}`)]) {
      const chapter = page.querySelector(`article#${slug}`);
      const idsIn = (scope) =>
        scope
          .querySelectorAll('.step, .figure, .exercise, .statement')
          .map(({ id }) => id)
          .sort();
      expect(idsIn(chapter)).toEqual(idsIn(lesson).map((id) => `${slug}--${id}`));
      expect(
        chapter.querySelectorAll('details, astro-island, script, button:not([disabled])'),
      ).toEqual([]);

      const notes = new Map(
        page
          .querySelectorAll('.answers .note')
          .map((note) => [note.querySelector('a').getAttribute('href'), note]),
      );
      for (const exercise of lesson.querySelectorAll('.exercise')) {
        const note = notes.get(`#${slug}--${exercise.id}`);
        const printed = chapter.querySelector(`#${slug}--${exercise.id}`);
        expect(words(note.querySelector('a'))).toBe(words(printed.querySelector('.kicker')));
        const solution =
          exercise.querySelector('details > .stack > p') ??
          exercise.querySelector('details:last-child > div');
        for (const gloss of solution.querySelectorAll('[popover], fieldset')) gloss.remove();
        expect(words(solution)).not.toBe('');
        expect(words(note)).toContain(words(solution));
      }
    }
  },
);

test('an exercise with no answer to print stops the build', () => {
  const html = '<div class="exercise" id="new"><a class="kicker">Exercise 1.1</a></div>';
  expect(() => typeset(html, 'one')).toThrow('"one--new" has no answer for the book');
});

test('a figure rises beside its text, but not above a prediction', () => {
  const prediction =
    '<div class="exercise"><a class="kicker">Predict</a><div class="help"><details>Yes</details></div></div>';
  const step = `<section class="step"><h2>A</h2>${prediction}<p>B</p><figure class="figure">C</figure></section>`;
  expect(parse(typeset(step, 'one', 3).html).text).toBe('APrediction 3.1CB');
});

test('the book prints what a lesson folds away', () => {
  const chapter = new URL('../../../dist/book/take-the-last-match/index.html', import.meta.url);
  expect(parse(readFileSync(chapter, 'utf8')).querySelector('.formal').text).toContain('induction');
});
