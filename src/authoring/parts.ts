// An exercise's options, lines and hints are written as its children. Each renders as a marked
// element, which the exercise then lifts out, so they can hold anything that prose can.
import { parse, type HTMLElement } from 'node-html-parser';
import { refuse } from './props.ts';
import type { PARTS, PLAN_PARTS } from './vocabulary.ts';

export type PartName = (typeof PARTS | typeof PLAN_PARTS)[number];

export interface Part {
  readonly name: PartName;
  readonly props: Record<string, unknown>;
  readonly html: string;
  readonly parts: readonly Part[];
}

export type Contents = Pick<Part, 'html' | 'parts'>;

export function splitParts(html: string): Contents {
  return lift(parse(html));
}

function lift(element: HTMLElement): Contents {
  const parts: Part[] = [];
  let marked = element.querySelector('lesson-part');
  for (; marked; marked = element.querySelector('lesson-part')) {
    const name = marked.getAttribute('name') as PartName;
    const props = JSON.parse(marked.getAttribute('props') ?? '{}') as Part['props'];
    parts.push({ name, props, ...lift(marked) });
    marked.remove();
  }
  return { parts, html: element.innerHTML.replace(/<p>\s*<\/p>/g, '').trim() };
}

export function named({ parts }: Contents, name: PartName): Part[] {
  return parts.filter((part) => part.name === name);
}

/** Renders an exercise's children, refusing parts that it has no use for. */
export async function exerciseContents(
  slots: { render(name: string): Promise<string | undefined> },
  takes: readonly PartName[] = [],
): Promise<Contents> {
  const contents = splitParts(String((await slots.render('default')) ?? ''));
  const stray = contents.parts.find(({ name }) => !['Hint', 'Solution', ...takes].includes(name));
  if (stray) refuse(String(stray.props.at), `This exercise takes no <${stray.name}>.`);
  return contents;
}

/** A part's HTML for use inside a button or a line, where a paragraph may not stand. */
export function inline({ html }: Contents): string {
  return html.replace(/<\/p>\s*<p>/g, '<br>').replace(/<\/?p>/g, '');
}

/** The same, for a button. A browser leaves a formula out of a button's name unless it has a label. */
export function buttonText(part: Contents): string {
  const text = parse(inline(part));
  for (const formula of text.querySelectorAll('math')) {
    const spoken = formula.clone() as HTMLElement;
    spoken.querySelector('annotation')?.remove();
    for (const power of spoken.querySelectorAll('msup > :last-child')) power.prepend('^');
    formula.setAttribute('aria-label', spoken.text);
  }
  return text.innerHTML;
}

/** The reason given with an option or a line. */
export function whyOf(part: Part): string {
  const [why] = named(part, 'Why');
  return why ? inline(why) : refuse(String(part.props.at), `This <${part.name}> needs a <Why>.`);
}
