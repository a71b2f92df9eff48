// Reads what PlainCourse.astro renders, in which every Fact and formula has been worked out.
import { HTMLElement, parse, type Node } from 'node-html-parser';

/** Marks and second copies that are there for the eye or for KaTeX. */
const UNREAD = '[aria-hidden], annotation, .kicker, .entry > dd > .label, script, style';
const BLOCKS = ['p', 'li', 'div', 'h2', 'br', 'dt', 'dd', 'td', 'th'];
const SCRIPTS: Record<string, string> = { msup: '^', msub: '_', mfrac: '/' };
const SPACED_SIGN = /^[=≠<>≤≥+−⊕≡]$/;

function written(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.text;
  const name = node.rawTagName;
  const pieces = node.childNodes.map(written);
  if (name in SCRIPTS) {
    const grouped = pieces.map((piece) => (piece.includes(' ') ? `(${piece.trim()})` : piece));
    return grouped.join(SCRIPTS[name]);
  }
  const text = pieces.join('');
  if (name === 'msqrt') return `√${text}`;
  if (name === 'mo' && text === ',') return ', ';
  return BLOCKS.includes(name) || (name === 'mo' && SPACED_SIGN.test(text)) ? ` ${text} ` : text;
}

export function textOf(element: HTMLElement | null | undefined): string {
  return element ? written(element).replace(/\s+/g, ' ').trim() : '';
}

export function readPlainCourse(html: string): HTMLElement {
  const course = parse(html);
  for (const unread of course.querySelectorAll(UNREAD)) unread.remove();
  return course;
}

/** By "lesson/exercise". */
export function promptsIn(course: HTMLElement): Record<string, string> {
  return Object.fromEntries(
    course
      .querySelectorAll('[data-activity]')
      .map((activity) => [
        `${activity.closest('article')?.getAttribute('data-lesson')}/${activity.getAttribute('data-activity')}`,
        textOf(activity),
      ]),
  );
}
