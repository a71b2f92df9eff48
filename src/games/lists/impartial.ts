import { circle, closingCircle } from '../circle/rules.ts';
import type { Family } from '../family.ts';
import { multiheap, strictMultiheap, wythoff } from '../multiheap/rules.ts';
import { pocket } from '../pocket/rules.ts';
import { readerOf } from '../reader.ts';
import { grundysGame, kayles, octal, readOctal } from '../octal/rules.ts';
import { readSubtraction, subtraction } from '../subtraction/rules.ts';
import { withSums } from '../sum/notation.ts';
import { readTwentyOne, twentyOne } from '../twentyone/rules.ts';
import { nimFamily } from './nim.ts';

/** Chomp is impartial too, but its board goes with the games on cells. */
// prettier-ignore
export const impartialFamilies: readonly Family[] = [
  nimFamily,
  { word: 'subtraction', option: '1,2,3', ...subtraction([1, 2, 3]), withOption: readSubtraction, example: '10' },
  { word: 'twentyone', ...twentyOne(), withOption: readTwentyOne, example: '0' },
  { word: 'circle', ...circle, example: '8' },
  { word: 'circle', option: 'closing', ...closingCircle, example: '8' },
  { word: 'multiheap', ...multiheap, example: '1 3 5' },
  { word: 'multiheap', option: 'all', ...strictMultiheap, example: '1 3 5' },
  { word: 'wythoff', ...wythoff, example: '4 6' },
  { word: 'pocket', ...pocket, example: '3 5 pocket=2' },
  { word: 'kayles', ...kayles, example: '5 7' },
  { word: 'octal', option: '0.137', ...octal('0.137'), withOption: readOctal, example: '10' },
  { word: 'split', ...grundysGame, example: '13' },
];

export const parseImpartial = withSums(readerOf(impartialFamilies));
