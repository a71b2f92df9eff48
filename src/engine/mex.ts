/** The smallest whole number, counting from 0, that is not among these. */
export function mex(values: Iterable<number>): number {
  const present = new Set(values);
  let missing = 0;
  while (present.has(missing)) missing++;
  return missing;
}
