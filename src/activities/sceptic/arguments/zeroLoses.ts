// A position is losing exactly when its value is 0.
import { between, type Random } from '#engine/random.ts';
import { numberIn, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { fan, lighting, type Spots } from '../boards/spots.ts';
import { drawOptions, gameFace, gameScene, noMoveKeeps, optionId, wantsMex } from './mexTurns.ts';

const notZero = (value: number): { mistake: string; text: string } => ({
  mistake: 'left-above-zero',
  text: `A position of value ${value} can reach every smaller value. I move to 0, and you face it.`,
});

function* toZero(sceptic: string, value: number, random: Random): Turns<Spots> {
  const options = drawOptions(value, random);
  yield {
    sceptic,
    ask: 'What is its value?',
    scene: gameScene('?', options),
    ...wantsMex(options),
  };
  const scene = gameScene(value, options);
  yield {
    sceptic,
    ask: 'Point to a move that is sure to win.',
    scene,
    targets: options.map(optionId),
    refute: (answer) =>
      numberIn(answer) === 0
        ? undefined
        : { ...notZero(numberIn(answer)), scene: lighting(scene, answer) },
  };
  return {
    text: `The mex is ${value}, so 0 had to be in the list.`,
    scene: lighting(scene, optionId(0)),
  };
}

function* unseen(random: Random): Turns<Spots> {
  const value = between(30, 99, random);
  const sceneWith = (text: string): Spots => ({
    spots: fan(
      0,
      gameFace(value),
      ['?', '?', text, '?', '?'].map((face, at) => ({
        id: optionId(at),
        text: face,
        isLit: face !== '?',
      })),
    ),
  });
  yield {
    sceptic: `You left 0. I choose a move to value ${value}, and I hide all your replies.`,
    ask: 'Name a value that you are sure to reach, and that wins.',
    scene: sceneWith('?'),
    ...wantsNumber(0, { label: 'The value', most: 99 }, (given) =>
      given < value
        ? notZero(given)
        : {
            mistake: 'out-of-reach',
            text: `The mex promises only the values below ${value}. I may have left no move to ${given}.`,
          },
    ),
  };
  return { text: `0 is below ${value}, so some move leaves it.`, scene: sceneWith('0') };
}

export const zeroLoses: Argument<Spots> = {
  rounds: [
    {
      line: 'From a value above 0, some move leaves 0.',
      *play(random) {
        yield* toZero(
          'I choose a game, and show you only the values that its moves leave.',
          between(1, 3, random),
          random,
        );
        return yield* toZero(
          'That move does leave 0. Now I choose another game.',
          between(4, 5, random),
          random,
        );
      },
    },
    { line: 'From 0, every move leaves more than 0.', play: (random) => noMoveKeeps(0, random) },
    { line: 'So once you leave 0, you always have a reply.', play: unseen },
  ],
  conclusion: 'The game must end, so it is the player facing 0 who gets stuck.',
};
