// Draws a text cell. Elements are made one by one from a short list, and no text is ever read as
// HTML, so whatever else a notebook holds is shown as the characters that it is.
import katex from 'katex';
import type { Nodes, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { withCommas } from '#engine/words.ts';
import { address } from '#platform/address.ts';

/** Reading Markdown takes time that can grow with the square of its length. */
const LONGEST = 20_000;
const DEEPEST = 24;

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  emphasis: 'em',
  strong: 'strong',
  delete: 's',
  blockquote: 'blockquote',
  listItem: 'li',
  break: 'br',
  thematicBreak: 'hr',
};

function element(tag: string, children: (Node | string)[] = [], className = ''): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Wide things scroll, and a keyboard must be able to scroll them. */
function scrolling(child: HTMLElement): HTMLElement {
  return Object.assign(element('div', [child], 'scrolls'), { tabIndex: 0 });
}

function formula(tex: string, displayMode: boolean): HTMLElement {
  const made = element(displayMode ? 'div' : 'span');
  try {
    katex.render(tex, made, { displayMode, strict: 'ignore', maxSize: 10, maxExpand: 200 });
    return displayMode ? scrolling(made) : made;
  } catch (error) {
    const { rawMessage = 'It cannot be drawn' } = error as { rawMessage?: string };
    return element('span', [element('code', [tex]), ` (${rawMessage}.)`], 'error');
  }
}

/** An address that starts with a slash is a page of this site, wherever the site is. */
function link(url: string, children: (Node | string)[]): HTMLElement {
  const [, route, fragment] = /^\/((?:[\w-]+\/)*)(?:#(.*))?$/.exec(url) ?? [];
  if (route === undefined && !/^(https?:\/\/|mailto:)/i.test(url)) return element('span', children);
  const href = route === undefined ? url : address(route, fragment);
  return Object.assign(element('a', children), { href, rel: 'noopener noreferrer' });
}

function table(
  { children, align }: Table,
  inside: (node: Nodes) => (Node | string)[],
): HTMLElement {
  const rows = children.map((row, index) => {
    const cells = row.children.map((cell, column) => {
      const isHeading = index === 0 && cell.children.length > 0;
      const made = element(isHeading ? 'th' : 'td', inside(cell));
      made.style.textAlign = align?.[column] ?? '';
      return made;
    });
    return element('tr', cells);
  });
  return scrolling(element('table', [element('tbody', rows)], 'data'));
}

export function drawMarkdown(source: string): (Node | string)[] {
  const asTyped = (why: string): HTMLElement[] => [
    element('p', [why], 'label'),
    element('pre', [source]),
  ];
  if (source.length > LONGEST) {
    return asTyped(`Past ${withCommas(LONGEST)} characters, a cell is shown as typed. Split it.`);
  }
  const addresses = new Map<string, string>();

  function draw(node: Nodes, depth: number): Node | string {
    const inside = (parent: Nodes): (Node | string)[] =>
      'children' in parent ? parent.children.map((child) => draw(child, depth + 1)) : [];
    const typed = source.slice(node.position?.start.offset, node.position?.end.offset);
    if (depth > DEEPEST) return typed;
    switch (node.type) {
      case 'text':
        return node.value;
      case 'heading':
        // The page has the only first-level heading.
        return element(node.depth <= 2 ? 'h2' : 'h3', inside(node));
      case 'list': {
        const list = element(node.ordered ? 'ol' : 'ul', inside(node));
        return node.ordered ? Object.assign(list, { start: node.start ?? 1 }) : list;
      }
      case 'inlineCode':
        return element('code', [node.value]);
      case 'code':
        return element('pre', [element('code', [node.value])]);
      case 'inlineMath':
        return formula(node.value, typed.startsWith('$$'));
      case 'math':
        return formula(node.value, true);
      case 'link':
        return link(node.url, inside(node));
      case 'linkReference':
        return link(addresses.get(node.identifier) ?? '', inside(node));
      case 'definition':
        return '';
      case 'image':
        // Loading it would tell its host who is reading.
        return link(node.url, [`Picture: ${node.alt || node.url}`]);
      case 'table':
        return table(node, inside);
      default: {
        const tag = TAGS[node.type];
        const made = tag ? element(tag, inside(node)) : typed;
        const isTicked = node.type === 'listItem' ? node.checked : null;
        if (typeof isTicked === 'boolean')
          (made as Element).firstElementChild?.prepend(isTicked ? '☑ ' : '☐ ');
        return made;
      }
    }
  }

  try {
    const { children } = fromMarkdown(source, {
      extensions: [gfm(), math()],
      mdastExtensions: [gfmFromMarkdown(), mathFromMarkdown()],
    });
    for (const node of children)
      if (node.type === 'definition') addresses.set(node.identifier, node.url);
    return children.map((node) => draw(node, 0));
  } catch {
    return asTyped('This is nested too deeply to read as Markdown, so it is shown as typed.');
  }
}
