// The public limits of a game record. docs/notation.md lists them.
import { fail } from '#engine/result.ts';

export const MOST_RECORD_BYTES = 5 * 1024 * 1024;
export const TOO_LARGE = fail('That is too large for a game record. The limit is 5 MB.');
export const DEEPEST_VARIATION = 1000;
