// From a file's bytes, or from pasted text, to text with plain line ends.

/** SGF's default is Latin-1, which Windows extends. */
const WESTERN = 'windows-1252';

export function decode(input: Uint8Array | string): string {
  return (typeof input === 'string' ? input : textOfBytes(input)).replace(/\r+\n?/g, plainLineEnds);
}

/** CR CR LF is one line end, which has been converted twice. */
function plainLineEnds(ends: string): string {
  return ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length);
}

/** The bytes outrank CA[], which stays as it was when an editor saves the file another way. */
function textOfBytes(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const unicode = strictly('utf-8', bytes);
  if (unicode !== undefined) return unicode;
  const western = new TextDecoder(WESTERN).decode(bytes);
  const [, named = WESTERN] = /\bCA\s*\[\s*(?!utf)([\w-]{1,30})\s*\]/i.exec(western) ?? [];
  return strictly(named, bytes) ?? western;
}

/** By its byte-order mark, or by the zero that goes with each plain letter. */
function utf16Of([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** Undefined where the encoding is unknown, or the bytes do not fit it. */
function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
