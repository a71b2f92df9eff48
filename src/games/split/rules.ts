// Grundy's game: split one pile into two of different sizes.
import type { Move } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { octalRule, type PileRule } from '#engine/sequences/rule.ts';
import type { Piles } from '../common/piles.ts';
import type { GameDefinition } from '../definition.ts';
import { formatCut, rowGame } from '../octal/cuts.ts';

export const GRUNDYS_GAME: PileRule = { ...octalRule('4.'), name: 'split', unequal: true };

const SPLIT = /^(?:split )?(?:(?:pile )?(\d+) )?(?:into )?(\d+)(?: and | ?[-+,] ?| )(\d+)$/;

function spellSplit(piles: Piles, words: string): Result<Move> | undefined {
  const [, named, one, other] = SPLIT.exec(words) ?? [];
  if (!one || !other) return undefined;
  const [a, b] = [BigInt(one), BigInt(other)];
  // In "13 into 5 and 8", the first number is the pile's size.
  const isSize = !named || (!words.includes('pile') && BigInt(named) === a + b);
  const row = isSize ? piles.indexOf(a + b) : Number(named) - 1;
  if (piles[row] === a + b) return ok(formatCut({ row, take: 0n, left: a < b ? a : b }));
  return fail(
    `${a} and ${b} make ${a + b}, and ${isSize ? 'no pile has' : `pile ${named} does not have`} that many.`,
  );
}

export const grundysGame = rowGame(GRUNDYS_GAME, {
  noun: 'pile',
  last: 'split',
  howToMove: 'Split one pile into two of different sizes.',
  example: '5 and 8',
  describe: (piles, { row, left }) =>
    `split pile ${row + 1} into ${left} and ${(piles[row] as bigint) - left}`,
  spell: spellSplit,
});

export const definition: GameDefinition<Piles> = {
  word: 'split',
  title: 'Grundy’s game',
  order: 10,
  lesson: 'grundy-numbers',
  opening: 'split 13',
  inSum: 'split 8',
  variants: [{ ...grundysGame, example: '13' }],
};
