import { octalRule, type PileRule } from '#engine/sequences/rule.ts';
import type { Piles } from '../common/piles.ts';
import type { GameDefinition } from '../definition.ts';
import { PIN_WORDING, rowGame } from '../octal/cuts.ts';

export const KAYLES: PileRule = { ...octalRule('0.77'), name: 'kayles' };

const kayles = rowGame(KAYLES, {
  ...PIN_WORDING,
  last: 'pin',
  howToMove: 'Take one pin, or two side by side.',
});

export const definition: GameDefinition<Piles> = {
  word: 'kayles',
  title: 'Kayles',
  order: 8,
  lesson: 'grundy-numbers',
  opening: 'kayles 5 7',
  inSum: 'kayles 5',
  variants: [{ ...kayles, example: '5 7' }],
};
