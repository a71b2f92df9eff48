import { openDevice, type Device } from '#platform/storage/device.ts';
import { openShelf } from '#platform/storage/shelf.ts';
import type { Result } from '#engine/result.ts';
import { newcomers, NOTEBOOK } from '#formats/notebook/stored.ts';
import type { Belongings } from '#formats/progress/file.ts';
import { changes, openStore } from './store.ts';

/** All or nothing. Returns how many records changed. */
export function importProgress(
  incoming: Belongings,
  device: Device = openDevice(),
): Result<number> {
  const library = openShelf(NOTEBOOK, device);
  const added = newcomers(library.all(), incoming.notebooks);
  return openStore(device).merge(incoming, changes(library, added));
}
