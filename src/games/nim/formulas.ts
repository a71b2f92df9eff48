import { takingFromOne, type Provable } from '../common/formulas.ts';
import type { Piles } from '../common/piles.ts';
import { definition } from './rules.ts';

export const provable: Provable<Piles> = {
  definition,
  example: 'nim a b c',
  formulas: (position) => takingFromOne(position),
};
