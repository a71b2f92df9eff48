// Memory is handed out once and never returned, so the kernel needs no collector.

const PAGE_BITS = 16;

let top: usize = (__heap_base + 15) & ~15;

/** Zeroed, aligned for a vector, and straight after whatever was reserved before. */
export function reserve(bytes: i32): usize {
  const start = top;
  top = (top + bytes + 15) & ~15;
  const missing = i32(top >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) {
    top = start;
    return 0;
  }
  return start;
}

/** An array of numbers or references, with no check on its bounds. */
@unmanaged
export class Row<T> {
  @inline @operator('[]') get(index: i32): T {
    return load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @inline @operator('[]=') set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }

  @inline clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, length << alignof<T>());
  }
}

export function reserveRow<T>(length: i32): Row<T> {
  return changetype<Row<T>>(reserve(length << alignof<T>()));
}
