import { chance } from '#platform/chance.ts';
import { between } from '#engine/random.ts';

/** Short enough to read off a printed key. */
export const newSeed = (): number => between(1, 999_999, chance());
