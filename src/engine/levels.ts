// Apart from the methods that use them, which a page then loads only when it needs them.
import type { Budget } from './search.ts';

export const LEVELS = ['random', 'gentle', 'steady', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** What a lesson's claims, exercises and hints may spend. */
export const STANDARD_BUDGET: Budget = { seed: 1, nodes: 200_000 };
