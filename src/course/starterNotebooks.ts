import type { Notebook } from '#formats/notebook/notebook.ts';
import { readFenced } from '#formats/notebook/fenced.ts';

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
