const FULL_WIDTH_OFFSET = 0xfee0;
/** Normalising sorts a letter's accents, in time that grows as the square of their number. */
const PILED_ACCENTS = /(\p{M}{30})\p{M}+/gu;

/**
 * Irons out what keyboards and word processors do to plain text.
 * Unicode's own NFKC would go too far: it turns 2² into 22.
 */
export function tidy(text: string): string {
  return text
    .replace(PILED_ACCENTS, '$1')
    .normalize('NFC')
    .replace(/[\uFF01-\uFF5E]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/\u200B/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\u3001/g, ',')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** Writes the numbers up to twenty in digits, in tidied text. */
export function withDigits(text: string): string {
  return text.replace(/[a-z]+(-[a-z]+)*/g, (word) =>
    SMALL_NUMBERS.includes(word) ? String(SMALL_NUMBERS.indexOf(word)) : word,
  );
}
