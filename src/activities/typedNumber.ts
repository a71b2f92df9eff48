import { fail, type Result } from '#engine/result.ts';
import { parseSize } from '#games/common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';

/** Reads an answer such as "6", "= 6.", "06" or "∗6". */
export function readTypedNumber(typed: string, what: string): Result<bigint> {
  const text = tidy(typed)
    .replace(/^= ?|\.$/g, '')
    .replace(/^[*∗] ?/, '')
    .replace(/^0+(?=\d)/, '');
  if (text === '') return fail(`Type the ${what} as an ordinary number, such as 6.`);
  const read = parseSize(text);
  return read.ok ? read : fail(`${read.error} Type an ordinary number, such as 6.`);
}
