import type { Provable } from '../common/formulas.ts';
import type { Piles } from '../common/piles.ts';
import { multiheapFormulas } from '../multiheap/formulas.ts';
import { definition } from './rules.ts';

export const provable: Provable<Piles> = {
  definition,
  example: 'wythoff a b',
  formulas: multiheapFormulas,
};
