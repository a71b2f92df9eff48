// A notebook as the browser stores it, and as the progress file carries it.
import * as v from 'valibot';
import type { RecordKind } from '#platform/storage/collection.ts';
import { CellSchema, isSame, type Notebook } from './notebook.ts';

const KeptSchema = v.object({
  title: v.string(),
  cells: v.array(CellSchema),
  /** How many times it has been changed. */
  revision: v.number(),
  savedAt: v.number(),
  /** It came by link or file, and its reader has not yet run it. */
  isForeign: v.boolean(),
});

export type Kept = Notebook & Omit<v.InferOutput<typeof KeptSchema>, 'cells'>;

export type Library = ReadonlyMap<string, Kept>;

export const NOTEBOOK: RecordKind<Kept> = { name: 'notebook', version: 1, schema: KeptSchema };

/** Those of `theirs` that are not here already, each under an id that overwrites nothing. */
export function newcomers(ours: Library, theirs: Library): Library {
  const added = new Map<string, Kept>();
  const known = [...ours.values()];
  for (const [wanted, kept] of theirs) {
    if (known.some((other) => isSame(other, kept))) continue;
    let id = wanted;
    for (let copy = 2; ours.has(id) || added.has(id); copy++) id = `${wanted}-${copy}`;
    added.set(id, { ...kept, isForeign: true });
  }
  return added;
}
