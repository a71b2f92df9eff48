import { expect, test } from 'vitest';
import { flag, pilesIn, readProps } from '#authoring/props.ts';

const at = '06-trial.mdx, line 10';

test('a misspelt prop is refused, with those that exist', () => {
  expect(() => readProps({ at, lose: true }, { loses: flag })).toThrow(
    `${at}: "lose" is not a prop of this component. It takes loses.`,
  );
});

test('a figure says which games it can draw', () => {
  const position = pilesIn({ piles: 1, size: 35 });
  expect(() => readProps({ at, position: 'kayles 5' }, { position })).toThrow(
    'This figure is for a game whose moves only take from piles, such as Nim.',
  );
});
