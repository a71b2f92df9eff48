/** The first few items of a sequence that may be far too long to list. */
export function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const taken: T[] = [];
  if (most < 1) return taken;
  for (const item of items) {
    taken.push(item);
    if (taken.length >= most) break;
  }
  return taken;
}

/** 0, 1, 2 and so on, `length` of them. */
export function indices(length: number): number[] {
  // Many times quicker than Array.from, and searches lean on this.
  const all: number[] = [];
  for (let index = 0; index < length; index++) all.push(index);
  return all;
}
