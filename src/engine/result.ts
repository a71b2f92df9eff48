/** What a reader types can be wrong, so errors are values, each a sentence fit to show them. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(error: string): Failure {
  return { ok: false, error };
}

/** For results that can only fail through a fault in our own code or in a lesson. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

/** A changed value, or the same failure. */
export function mapped<T, U>(result: Result<T>, change: (value: T) => U): Result<U> {
  return result.ok ? ok(change(result.value)) : result;
}

/** Every item read, or the first failure. */
export function readEach<T, U>(
  items: readonly T[],
  read: (item: T, index: number) => Result<U>,
): Result<U[]> {
  const values: U[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}
