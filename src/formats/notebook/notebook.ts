// A notebook is its title and the text of its cells. This is how the browser stores one.
import * as v from 'valibot';
import type { RecordKind } from '#platform/storage/collection.ts';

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

const StoredSchema = v.object({
  title: v.string(),
  cells: v.array(CellSchema),
  /** How many times it has been changed. */
  revision: v.number(),
  savedAt: v.number(),
  /** It came by link or file, and its reader has not yet run it. */
  isForeign: v.boolean(),
});

export type StoredNotebook = Notebook & Omit<v.InferOutput<typeof StoredSchema>, 'cells'>;

export type Library = ReadonlyMap<string, StoredNotebook>;

export const NOTEBOOK: RecordKind<StoredNotebook> = {
  name: 'notebook',
  version: 1,
  schema: StoredSchema,
};

const OutputsSchema = v.object({
  at: v.number(),
  /** Each with the code that made it. The notebook checks each output before drawing it. */
  runs: v.array(v.object({ source: v.string(), outputs: v.array(v.unknown()) })),
});

/** By the notebook's id. They are apart from it, so that they can give way when room is short. */
export const OUTPUTS: RecordKind<v.InferOutput<typeof OutputsSchema>> = {
  name: 'outputs',
  version: 1,
  schema: OutputsSchema,
};

/** Those of `theirs` that are not here already, each under an id that overwrites nothing. */
export function newcomers(ours: Library, theirs: Library): Library {
  const added = new Map<string, StoredNotebook>();
  const known = [...ours.values()];
  for (const [wanted, kept] of theirs) {
    if (known.some((other) => isSame(other, kept))) continue;
    let id = wanted;
    for (let copy = 2; ours.has(id) || added.has(id); copy++) id = `${wanted}-${copy}`;
    added.set(id, { ...kept, isForeign: true });
  }
  return added;
}
