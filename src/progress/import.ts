import { siteStorage, type SiteStorage, openCollection } from '#platform/storage/collection.ts';
import type { Result } from '#engine/result.ts';
import { newcomers, NOTEBOOK } from '#formats/notebook/stored.ts';
import type { ProgressFile } from '#formats/progress/file.ts';
import { changes, openStore } from './store.ts';

/** All or nothing. Returns how many records changed. */
export function importProgress(
  incoming: ProgressFile,
  site: SiteStorage = siteStorage(),
): Result<number> {
  const library = openCollection(NOTEBOOK, site);
  const added = newcomers(library.all(), incoming.notebooks);
  return openStore(site).merge(incoming, changes(library, added));
}
