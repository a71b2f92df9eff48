// The second player wins G + ∗g: each of the three kinds of move has an answer, and there is no fourth.
import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { numberIn, wantsNumber, type Argument, type Turn, type Turns } from '../argument.ts';
import { idsOf, inRow, lighting, type Spots } from '../boards/spots.ts';
import { drawOptions, gameFace, gameScene, noMoveKeeps, optionId } from './mexTurns.ts';

const REASONS = {
  smaller: 'The game reaches every smaller value',
  own: 'The game never reaches its own value',
  pile: 'The pile can be cut to any smaller size',
};

/** The game's value and the pile's size, after the sceptic's move from a level table. */
interface Table {
  readonly value: number;
  readonly pile: number;
  readonly sceptic: string;
}

/** The three kinds of move from `level`, each by `step`. */
const MOVES = {
  cut: (level: number, step: number): Table => ({
    value: level,
    pile: level - step,
    sceptic: `The table was level at ${level}. I choose to cut the pile to ${level - step}.`,
  }),
  lower: (level: number, step: number): Table => ({
    value: level - step,
    pile: level,
    sceptic: `The table was level at ${level}. I choose to move the game down to value ${level - step}.`,
  }),
  raise: (level: number, step: number): Table => ({
    value: level + step,
    pile: level,
    sceptic: `The table was level at ${level}. I choose to move the game up to value ${level + step}.`,
  }),
};

function reasonTurn(sceptic: string, scene: Spots, right: string, why: string): Turn<Spots> {
  return {
    sceptic,
    ask: 'Which fact makes it certain?',
    scene,
    buttons: Object.values(REASONS),
    refute: (answer) =>
      answer === right
        ? undefined
        : { mistake: 'wrong-reason', text: `That is true, but it is not the reason. ${why}` },
  };
}

function* answer(kind: keyof typeof MOVES, random: Random): Turns<Spots> {
  const level = between(3, 4, random);
  const { value, pile, sceptic } = MOVES[kind](level, between(1, 2, random));
  // No lucky move up to the pile's size: only the promised answer is there.
  const options = drawOptions(value, random, pile);
  const cuts = indices(pile).map((size) => ({
    id: `cut-${size}`,
    text: `${size}`,
    label: 'the size after a cut in the pile',
  }));
  const game = gameScene(value, options);
  const scene = {
    spots: [...game.spots, ...inRow(8.6, cuts)],
    captions: [{ text: `The pile has ${pile}, and can be cut to`, y: 6.5 }],
  };
  const right = value > pile ? optionId(pile) : `cut-${value}`;
  yield {
    sceptic,
    ask: 'Point to a move that makes the table level again.',
    scene,
    targets: [...options.map(optionId), ...idsOf(cuts)],
    refute(given) {
      if (given === right) return undefined;
      const [newValue, newPile] = given.startsWith('cut')
        ? [value, numberIn(given)]
        : [numberIn(given), pile];
      return {
        mistake: 'not-level',
        text: `That leaves value ${newValue} beside a pile of ${newPile}. Now I make them level, at ${Math.min(newValue, newPile)}.`,
        scene: lighting(scene, given),
      };
    },
  };
  const why =
    value > pile
      ? `You needed a move in the game, from value ${value} down to ${pile}.`
      : `You left the game alone, and cut the pile from ${pile} to ${value}.`;
  const reason = value > pile ? REASONS.smaller : REASONS.pile;
  const chosen =
    value > pile
      ? game
      : { spots: inRow(0, [{ id: right, text: 'The pile', note: `${pile} → ${value}` }], 7) };
  yield reasonTurn(
    'I say that you were lucky to find that move.',
    lighting(chosen, right),
    reason,
    why,
  );
  return { text: `${reason}, so it was no luck.`, scene: lighting(scene, right) };
}

function* noFourthKind(random: Random): Turns<Spots> {
  const shown = yield* noMoveKeeps(between(2, 4, random), random);
  const why = 'You must rule out a move in the game that leaves its value unchanged.';
  yield reasonTurn(
    'So that move is impossible here. Perhaps another game has one.',
    shown.scene,
    REASONS.own,
    why,
  );
  return shown;
}

function* unseen(random: Random): Turns<Spots> {
  let level = between(70, 90, random);
  const sceneOf = (value: number, pile: number): Spots => ({
    spots: inRow(0, [gameFace(value), { id: 'pile', text: 'The pile', note: `size ${pile}` }], 8),
  });
  for (const move of shuffled(Object.values(MOVES), random)) {
    const { value, pile, sceptic } = move(level, between(5, 25, random));
    const [higher, scene] = [value > pile ? 'game' : 'pile', sceneOf(value, pile)];
    level = Math.min(value, pile);
    yield {
      sceptic,
      ask: 'The game’s moves are hidden. Point to where you are sure of an answer.',
      scene,
      targets: ['game', 'pile'],
      refute(given) {
        if (given === higher) return undefined;
        return given === 'pile'
          ? {
              mistake: 'pile-must-grow',
              text: `The pile would have to grow from ${pile} to ${value}.`,
            }
          : {
              mistake: 'out-of-reach',
              text: `The mex promises only the values below ${value}. I may have left no move up to ${pile}.`,
            };
      },
    };
    yield {
      sceptic,
      ask: `Move in the ${higher}, and make them level.`,
      scene: lighting(scene, higher),
      ...wantsNumber(
        level,
        {
          label: higher === 'game' ? 'Its new value' : 'Its new size',
          most: Math.max(value, pile) - 1,
        },
        (given) => ({
          mistake: 'not-level',
          text: `That leaves ${given} beside ${Math.min(value, pile)}, so I am the one who makes them level.`,
        }),
      ),
    };
  }
  return {
    text: 'You answered all three without seeing one move of the game.',
    scene: sceneOf(level, level),
  };
}

export const spragueGrundy: Argument<Spots> = {
  rounds: [
    {
      line: 'If the pile is cut, move the game down to match.',
      play: (random) => answer('cut', random),
    },
    {
      line: 'If the game goes down, cut the pile to match.',
      play: (random) => answer('lower', random),
    },
    { line: 'If the game goes up, move it back.', play: (random) => answer('raise', random) },
    { line: 'No move keeps the game’s value.', play: noFourthKind },
    { line: 'None of this depends on the game’s rules.', play: unseen },
  ],
  conclusion: 'So from a level table the second player always has a reply, and wins.',
};
