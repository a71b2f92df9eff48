// The games are listed in three groups, so that a lesson downloads only the group that it shows.
import type { Family } from './family.ts';
import { cellFamilies } from './lists/cells.ts';
import { impartialFamilies } from './lists/impartial.ts';

export const families: readonly Family[] = [...impartialFamilies, ...cellFamilies];
