// How much one run of a cell may show. The sandbox cuts its output by it, and the page, which
// trusts nothing from there, counts again.
import { MOST, type Output } from '../outputs.ts';

const SENTENCES: readonly string[] = ['log', 'value', 'notice', 'report', 'error'];

/** Returns a function that says whether one more output fits. `spare` is room for the last words. */
export function allowance(spare = 0): (output: Output, bytes: number) => boolean {
  let lines = MOST.lines + spare;
  let displays = MOST.displays;
  let bytesLeft = MOST.bytes + spare * 8 * MOST.letters;
  return ({ kind }, bytes) => {
    if (SENTENCES.includes(kind)) lines--;
    else displays--;
    bytesLeft -= bytes;
    return lines >= 0 && displays >= 0 && bytesLeft >= 0;
  };
}
