import { seeded, shuffled } from '#engine/random.ts';

export interface ProofLine {
  readonly id: string;
  /** The lines that must come somewhere before this one. */
  readonly needs: readonly string[];
}

/** The first line that comes before something it rests on. Any order without one is a proof. */
export function firstGap<Line extends ProofLine>(
  order: readonly Line[],
): { index: number; missing: string } | undefined {
  for (const [index, { needs }] of order.entries()) {
    const earlier = order.slice(0, index);
    const missing = needs.find((need) => !earlier.some(({ id }) => id === need));
    if (missing) return { index, missing };
  }
  return undefined;
}

/** The lines in a wrong order, the same at every build. Undefined when no order is wrong. */
export function jumble<Line extends ProofLine>(lines: readonly Line[]): Line[] | undefined {
  if (lines.every(({ needs }) => needs.length === 0)) return undefined;
  const random = seeded(lines.length);
  for (;;) {
    const order = shuffled(lines, random);
    if (firstGap(order)) return order;
  }
}
