import { download } from '#platform/files.ts';
import { openCollection } from '#platform/storage/collection.ts';
import { NOTEBOOK } from '#formats/notebook/stored.ts';
import { writeProgress } from '#formats/progress/file.ts';
import type { Progress } from '#formats/progress/records.ts';

/** Adds the stored notebooks. Returns the file's name. */
export function exportProgress(progress: Progress): string {
  const now = new Date();
  // Swedish dates are year first, and this one is the student's own day.
  const name = `nim-and-hex-progress-${now.toLocaleDateString('sv')}.json`;
  const notebooks = openCollection(NOTEBOOK).all();
  download(name, writeProgress({ ...progress, notebooks }, now), 'application/json');
  return name;
}
