// Reads a typed number as its writer plainly meant it. Each reader gives back plain digits.
import { MOST_DIGITS } from '#engine/limits.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { tidy, withDigits } from '#engine/typing.ts';
import { quote } from '#engine/words.ts';

const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const UNITS = 'one|two|three|four|five|six|seven|eight|nine';
const IN_BINARY =
  /^(?:0b|binary )|(?:₂|_2|b| ?\(?(?:in )?(?:base[ -]?(?:2|two)|binary|bin)\)?| ?\(2\))$/;
const IN_DECIMAL = /(?:₁₀|_10| ?\(?(?:in )?(?:base[ -]?(?:10|ten)|decimal)\)?)$/;
const MOST_BITS = 20;

/** The sides of "6 ⊕ 3 = 5" or of "the mex is 2", without the punctuation round them. */
function sidesOf(typed: string): string[] {
  return tidy(typed)
    .split(/=|\bis\b|\bequals\b|\bit['’]?s\b|^answer:?/)
    .map((side) => side.replace(/^[ :"'“‘]+|[ .,;!?"'”’]+$/g, ''))
    .filter(Boolean);
}

/** "twenty-one" as 21, and "one one zero" as 1 1 0. */
function inDigits(text: string): string {
  const [, tens = '', units = '0'] = /^([a-z]+)(?:[ -]([a-z]+))?$/.exec(text) ?? [];
  const isPastTwenty = TENS.includes(tens) && /^\d$/.test(withDigits(units));
  return withDigits(isPastTwenty ? `${TENS.indexOf(tens) + 2}${withDigits(units)}` : text);
}

function bitsIn(text: string): string | undefined {
  const digits = withDigits(text.replace(IN_BINARY, ''))
    .replace(/[ ,]/g, '')
    .replace(/^\((.*)\)$/, '$1');
  return /^[01]+$/.test(digits) ? digits : undefined;
}

function numberIn(side: string): string | undefined {
  const text = side.replace(/^(?:[*∗+]|mex|value|nim-?sum):? ?/, '').replace(IN_DECIMAL, '');
  const bits = IN_BINARY.test(text) && bitsIn(text);
  return bits ? `0b${bits}` : /^(\d+)(?:\.0+)?$/.exec(inDigits(text))?.[1];
}

/** Such as "5", "5.0", "five", "∗5", "101₂" or "6 ⊕ 3 = 5". */
export function readNumber(typed: string, what: string): Result<string> {
  if (typed.length > 3 * MOST_DIGITS) return fail(`${quote(typed)} is too long.`);
  const sides = sidesOf(typed);
  if (sides.length === 0) return fail(`Type the ${what} as an ordinary number, such as 6.`);
  const number = sides.map(numberIn).findLast(Boolean);
  if (!number)
    return fail(`${quote(typed.trim())} is not a whole number from 0 up. Type one such as 6.`);
  const digits = String(BigInt(number));
  return digits.length > MOST_DIGITS ? fail(`The limit is ${MOST_DIGITS} digits.`) : ok(digits);
}

/** Such as "6, 10", "6-10", "(6, 10)", "six and ten" or "piles 1 & 3". They come back as "6, 10". */
export function readNumbers(typed: string): Result<string> {
  if (typed.length > 3 * MOST_DIGITS) return fail(`${quote(typed)} is too long.`);
  const words = (sidesOf(typed).at(-1) ?? '')
    .replace(new RegExp(`(?:${TENS.join('|')})(?:[ -](?:${UNITS}))?\\b`, 'g'), inDigits)
    .split(/(?<=\w) ?[-–] ?|[\s,;&()[\]{}]+|\b(?:and|or|piles?)\b/)
    .filter(Boolean);
  if (words.length === 0) return fail('Type the numbers with commas between them, such as 2, 6.');
  return mapped(
    readEach(words, (word) => readNumber(word, 'number')),
    (numbers) => numbers.join(', '),
  );
}

/** Such as "1100", "1100₂", "1100 base 2", or "12 = 1100" where 12 is the number asked about. */
export function readBinary(typed: string, asked: number): Result<string> {
  if (typed.length > 3 * MOST_DIGITS) return fail(`${quote(typed)} is too long.`);
  const sides = sidesOf(typed);
  const answers = sides.filter((side) => side.replace(IN_DECIMAL, '') !== String(asked));
  const bits = (answers.length > 0 ? answers : sides).map(bitsIn).findLast(Boolean);
  if (sides.length === 0) return fail('Type some 0s and 1s, such as 101.');
  if (!bits)
    return fail(
      `${quote(typed.trim())} is not binary, which has only the digits 0 and 1, as in 101.`,
    );
  return bits.length > MOST_BITS ? fail(`The limit is ${MOST_BITS} digits.`) : ok(bits);
}

/** Whether a stored answer is what `readNumber` gives. */
export const isNumber = (given: string): boolean =>
  /^(0|[1-9]\d*)$/.test(given) && given.length <= MOST_DIGITS;
