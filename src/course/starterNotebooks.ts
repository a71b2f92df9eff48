// The notebooks in content/notebooks: Markdown whose ```js, ```ts and ```position blocks are cells.
import type { Cell, Notebook } from '#formats/notebook/notebook.ts';

const FENCE = /^```(js|ts|position)\n([^]*?)\n```$/m;

export function readFenced(markdown: string): Notebook {
  const text = markdown.replace(/\r\n/g, '\n');
  const [heading = '', title = ''] = /^# (.+)/.exec(text) ?? [];
  const pieces = text.slice(heading.length).split(FENCE);
  const cells: Cell[] = [];
  for (let at = 0; at < pieces.length; at += 3) {
    const [prose = '', language, source = ''] = pieces.slice(at, at + 3);
    if (prose.trim()) cells.push({ kind: 'text', source: prose.trim() });
    if (language) cells.push({ kind: language === 'position' ? 'position' : 'code', source });
  }
  return { title, cells };
}

const files = import.meta.glob<string>('../../content/notebooks/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const all = Object.entries(files).map(
  ([path, text]) => [path.replace(/^.*\/(\d+-)?|\.md$/g, ''), readFenced(text)] as const,
);

/** By name, in the order of the numbers that their files start with. */
export const starters: ReadonlyMap<string, Notebook> = new Map(
  all.filter(([name]) => name !== 'example'),
);

/** What a new notebook opens with. */
export const example = new Map(all).get('example') as Notebook;
