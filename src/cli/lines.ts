import { MOST_TEXT_BYTES } from '#engine/limits.ts';

/**
 * The lines of a stream, each as soon as it ends. A line past the limit is cut just beyond it,
 * so that it is still refused but never fills the memory.
 */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let line = '';
  for await (const text of decode(stream)) {
    for (const [index, piece] of text.split(/[\r\n]/).entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += piece.slice(0, MOST_TEXT_BYTES + 1 - line.length);
    }
  }
  yield line;
}

async function* decode(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of stream) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    // Older Windows editors save the è of misère as one byte, which is not UTF-8.
    yield decoder.decode(bytes, { stream: true }).replace(/(mis)\uFFFD(re)/gi, '$1e$2');
  }
  yield decoder?.decode() ?? '';
}

/** PowerShell and Notepad's "Unicode" write UTF-16, with a mark at the start. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}
