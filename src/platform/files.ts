// Reading and saving the reader's files.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The web's own rule: a byte-order mark outranks `encoding`, and a bad byte becomes "�". */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** Reads one byte past the limit, which is enough for a refusal. Undefined for a folder. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array | undefined> {
  const start = file.slice(0, limit + 1);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  return bytes && new Uint8Array(bytes);
}

/** The browser reads the file's address some time after the click. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
