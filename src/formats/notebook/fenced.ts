// A notebook as an author writes one: Markdown whose ```js, ```ts and ```position blocks are cells.
import type { Cell, Notebook } from './notebook.ts';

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
