// A notebook is its title and the text of its cells. Output is never kept: running makes it again.
import * as v from 'valibot';

export const KINDS = ['text', 'position', 'code'] as const;
export type Kind = (typeof KINDS)[number];

export interface Cell {
  readonly kind: Kind;
  readonly source: string;
}

export interface Notebook {
  readonly title: string;
  readonly cells: readonly Cell[];
}

export const MOST_CELLS = 1000;
export const LONGEST_TITLE = 200;

export const CellSchema = v.object({ kind: v.picklist(KINDS), source: v.string() });

export const titleOf = ({ title }: Pick<Notebook, 'title'>): string => title.trim() || 'Untitled';

/** Without anything else that the objects may carry. */
export function bare({ title, cells }: Notebook): Notebook {
  return { title, cells: cells.map(({ kind, source }) => ({ kind, source })) };
}

export function isSame(one: Notebook, other: Notebook): boolean {
  const matches = ({ kind, source }: Cell, at: number): boolean =>
    other.cells[at]?.kind === kind && other.cells[at].source === source;
  return (
    one.title === other.title && one.cells.length === other.cells.length && one.cells.every(matches)
  );
}
