import { address } from '../address.ts';

/**
 * What every key of this copy of the site starts with. Copies on one host share one storage,
 * and so do all files on a disk, so the root's path tells them apart. A path holds no space.
 */
export function scope(root: string = address('')): string {
  return `nim-and-hex ${new URL('.', root).pathname} `;
}
