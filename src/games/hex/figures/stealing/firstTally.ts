import type { TallyJob } from './tallying.ts';

/** The figure opens with these settings, and paper shows their result. */
export const FIRST_TALLY = {
  side: 4,
  level: 'perfect',
  pairs: 300,
  seed: 1,
  reflects: true,
} satisfies TallyJob;
