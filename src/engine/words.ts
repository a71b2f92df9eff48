// Small pieces of English that every layer's messages share.

const LONGEST_QUOTE = 30;

/** A reader's own text, cut to a length that a message can hold. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `“${shown.replace(/\p{Cc}/gu, '\uFFFD')}”`;
}

export function count(amount: bigint | number, one: string, many = `${one}s`): string {
  return `${amount} ${Number(amount) === 1 ? one : many}`;
}

export function listed(items: readonly (string | bigint | number)[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withCommas(amount: number): string {
  return amount.toLocaleString('en');
}

/** "pin 4", "pins 4 and 5" or "pins 4 to 6". */
export function stretchInWords(
  noun: string,
  first: bigint | number,
  last: bigint | number,
  length: number,
): string {
  return length === 1
    ? `${noun} ${first}`
    : `${noun}s ${first} ${length === 2 ? 'and' : 'to'} ${last}`;
}

/** "1, 3 or 4", or "1 to 10" for a long run with no gap. */
export function amountsInWords(amounts: readonly number[]): string {
  const [least = 0, most = 0] = [amounts[0], amounts.at(-1)];
  const isRun = amounts.length > 3 && most - least + 1 === amounts.length;
  return isRun ? `${least} to ${most}` : listed(amounts, 'or');
}
