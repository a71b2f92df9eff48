import { indices } from '#engine/iterables.ts';

/** For n columns and n + 1 rows: each cell of the top triangle with its reflection in the other. */
export const shortSidePairs = (n) =>
  indices(n).flatMap((row) =>
    indices(n - row).map((column) => [row * n + column, (n - column) * n + (n - 1 - row)]),
  );
