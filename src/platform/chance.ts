import { LARGEST_SEED, seeded, type Random } from '#engine/random.ts';

/** The one source of real chance, for drills that must differ from visit to visit. */
export function chance(): Random {
  return seeded(Math.floor(Math.random() * LARGEST_SEED));
}
