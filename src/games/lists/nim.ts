import type { Family } from '../family.ts';
import { misereNim, nim } from '../nim/rules.ts';
import { readerOf } from '../reader.ts';

export const nimFamily: Family = {
  word: 'nim',
  normal: nim,
  misere: misereNim,
  example: '1 3 6 11',
};

export const parseNim = readerOf([nimFamily]);
