import { MOST_DIGITS } from '#engine/limits.ts';

/**
 * How many matches a key selects, or undefined for another key. Matches go from the right,
 * so the left arrow takes more. `digits` are those typed just before. Only digits can
 * select an amount that is not `allowed`, since they may be on the way to one that is.
 */
export function amountAfterKey(
  key: string,
  size: bigint,
  amount: bigint,
  digits: string,
  allowed?: readonly number[],
): bigint | undefined {
  const options = allowed?.map(BigInt).filter((option) => option <= size);
  const [least, most] = [options?.[0] ?? 1n, options?.at(-1) ?? size];
  const more = options ? (options.find((option) => option > amount) ?? most) : amount + 1n;
  const fewer = options ? (options.findLast((option) => option < amount) ?? least) : amount - 1n;
  if (key === 'ArrowLeft' || key === '+') return more > most ? most : more;
  if (key === 'ArrowRight' || key === '-') return fewer < least ? least : fewer;
  if (key === 'Home') return most;
  if (key === 'End') return least;
  if (!/^\d$/.test(key)) return undefined;
  // A number too large for the pile starts afresh, so a slip needs no Backspace.
  const joined = BigInt((digits + key).slice(-MOST_DIGITS));
  return joined <= size ? joined : BigInt(key);
}
