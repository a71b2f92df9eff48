// Turns a lesson's page into a chapter. Working from the rendered page means that the book's
// answers are the lesson's own, and that a new kind of exercise needs nothing here.
import { parse, type HTMLElement } from 'node-html-parser';

/** A hint or an answer, as HTML. */
interface Note {
  /** The id of its exercise. */
  readonly about: string;
  /** "Exercise 3.2" */
  readonly label: string;
  readonly html: string;
}

export interface Chapter {
  readonly html: string;
  readonly hints: readonly Note[];
  readonly answers: readonly Note[];
}

const ID_LISTS = ['id', 'for', 'aria-labelledby', 'aria-describedby', 'aria-controls'];
const LIVE = 'script, style, template, [popover], .live-only, .controls, .card .foot';

/** `prefix` goes before each id, since lessons use the same ones and the book holds them all. */
export function typeset(html: string, prefix: string, lessonNumber: number | string = 0): Chapter {
  const root = parse(html);
  for (const live of root.querySelectorAll(LIVE)) live.remove();
  stand(root);
  raiseFigures(root);
  prefixIds(root, prefix);

  const [hints, answers]: [Note[], Note[]] = [[], []];
  let predictions = 0;
  for (const exercise of root.querySelectorAll('.exercise')) {
    const kicker = exercise.querySelector('.kicker') as HTMLElement;
    // The back of the book must be able to name each one.
    if (!/\d/.test(kicker.text)) kicker.textContent = `Prediction ${lessonNumber}.${++predictions}`;
    const heading = { about: exercise.id, label: kicker.text.trim() };
    const before = answers.length;
    for (const details of exercise.querySelectorAll('.help details, details:has(fieldset)')) {
      const isHint = details.querySelector('summary')?.text.trim() === 'Hint';
      (isHint ? hints : answers).push({ ...heading, html: contentsOf(details) });
      details.remove();
    }
    if (answers.length === before) throw new Error(`"${exercise.id}" has no answer for the book.`);
  }
  for (const left of root.querySelectorAll('details, .help')) left.remove();
  return { html: root.toString(), hints, answers };
}

/** Leaves each island's picture, with nothing that starts or can be pressed. */
function stand(root: HTMLElement): void {
  for (const island of root.querySelectorAll('astro-island')) {
    island.tagName = 'div';
    island.setAttributes({});
  }
  for (const stop of root.querySelectorAll('[tabindex]')) stop.removeAttribute('tabindex');
  for (const control of root.querySelectorAll('button, input, select, textarea')) {
    control.removeAttribute('popovertarget').setAttribute('disabled', '');
  }
}

/** A figure floats beside the text that leads to it, but stays below a question it may give away. */
function raiseFigures(root: HTMLElement): void {
  for (const figure of root.querySelectorAll('.step > .figure')) {
    if (figure.querySelector('.paper-only li, .atlas')) continue;
    const siblings = figure.parentNode?.children ?? [];
    const above = siblings
      .slice(0, siblings.indexOf(figure))
      .findLast(({ tagName, classList }) => tagName === 'H2' || classList.contains('exercise'));
    above?.after(figure.remove());
  }
}

function prefixIds(root: HTMLElement, prefix: string): void {
  for (const name of ID_LISTS) {
    for (const element of root.querySelectorAll(`[${name}]`)) {
      const ids = element.getAttribute(name)?.split(' ') ?? [];
      element.setAttribute(name, ids.map((id) => `${prefix}--${id}`).join(' '));
    }
  }
  for (const link of root.querySelectorAll('a[href^="#"]')) {
    link.setAttribute('href', `#${prefix}--${link.getAttribute('href')?.slice(1)}`);
  }
}

function contentsOf(details: HTMLElement): string {
  details.querySelector('summary')?.remove();
  // A model answer's checklist becomes a plain one.
  for (const checklist of details.querySelectorAll('fieldset')) {
    const items = checklist
      .querySelectorAll('label > span')
      .map((item) => `<li>${item.innerHTML}</li>`);
    checklist.replaceWith(
      `<div><i>${checklist.querySelector('legend')?.innerHTML}</i><ul>${items.join('')}</ul></div>`,
    );
  }
  return details.innerHTML;
}
