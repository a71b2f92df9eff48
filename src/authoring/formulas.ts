import { basename } from 'node:path';

interface CheckedFile {
  readonly path: string;
  readonly messages: readonly { source?: string | null; line?: number; cause?: unknown }[];
}

/** rehype-katex only warns, and prints a broken formula in red. A lesson must not ship like that. */
export function rehypeRefuseBadFormulas(): (tree: unknown, file: CheckedFile) => void {
  return (_tree, file) => {
    const fault = file.messages.find(({ source }) => source === 'rehype-katex');
    if (fault) throw new Error(`${basename(file.path)}, line ${fault.line}: ${fault.cause}`);
  };
}
