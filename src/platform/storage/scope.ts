// Whose storage this is, and how long it will last.
import { address } from '../address.ts';

/**
 * What every key of this copy of the site starts with. Copies on one host share one storage,
 * and so do all files on a disk, so the root's path tells them apart. A path holds no space.
 */
export function scope(root: string = address('')): string {
  const { protocol, pathname } = new URL('.', root);
  const prefix = `nim-and-hex ${pathname} `;
  return protocol === 'file:' ? onAnyDrive(prefix) : prefix;
}

/** Windows gives a memory stick whichever letter is free. */
export const onAnyDrive = (key: string): string => key.replace(/^(\S+ \/)[a-z]:/i, '$1*:');

/** Whether the page comes from a teacher's computer, whose address may be another next time. */
export function isTemporaryAddress(): boolean {
  // Only plain HTTP from another machine is not a secure context.
  return !isSecureContext || document.querySelector('meta[name="room"]') !== null;
}
