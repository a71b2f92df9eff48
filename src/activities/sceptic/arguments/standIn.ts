// A game can stand in for the pile of its value beside any other game, and no other pile can.
import { between, shuffled, type Random } from '#engine/random.ts';
import { drawUntil, type Argument, type Turns } from '../argument.ts';
import { idsOf, inRow, lighting, type Face, type Spots } from '../boards/spots.ts';
import { drawOptions, gameScene, wantsMex } from './mexTurns.ts';

function* losingGameChangesNothing(random: Random): Turns<Spots> {
  const games = [
    { id: 'X', text: 'X', note: 'you win, going first' },
    { id: 'Z', text: 'Z', note: 'a losing game' },
  ];
  const scene = { spots: inRow(0, games, 10) };
  for (const [turn, moved] of ['X', ...shuffled(['X', 'X', 'Z', 'Z'], random)].entries()) {
    const text =
      moved === 'X'
        ? 'Z is losing for whoever moves next in it, and I may have left no move there at all.'
        : 'You moved last in X, so your strategy there is waiting for me. It may have no move left.';
    yield {
      sceptic:
        turn === 0
          ? 'I choose a losing game Z to set beside your X, and I hide their rules. You start.'
          : `For my move number ${turn}, I choose to play in ${moved}.`,
      ask: 'Point to the game in which you are sure of a good move.',
      scene: turn === 0 ? scene : lighting(scene, moved),
      targets: idsOf(games),
      refute: (answer) => (answer === moved ? undefined : { mistake: 'wrong-game', text }),
    };
  }
  return { text: 'In each game the turns still alternate, so you are never stuck.', scene };
}

function* oneTableTwoWays(random: Random): Turns<Spots> {
  const value = between(2, 5, random);
  const options = drawOptions(value, random);
  yield {
    sceptic: 'I choose this game G. Beside it I put a game X, which I keep hidden.',
    ask: 'You may add two equal piles. What size balances G?',
    scene: gameScene('?', options),
    ...wantsMex(options),
  };
  const pile = `∗${value}`;
  const table: Face[] = shuffled(['G', pile, pile, 'X'], random).map((text, at) => ({
    id: `part-${at}`,
    text,
  }));
  const scene = { spots: inRow(0, table, 4.5) };
  for (const [goal, losing] of [
    ['G', [pile, pile]],
    [pile, ['G', pile]],
  ] as const) {
    const cleared: string[] = [];
    const toClear: string[] = [...losing];
    const textOf = (id: string): string => table.find((face) => face.id === id)?.text ?? '';
    while (toClear.length > 0) {
      const chosen = yield {
        sceptic: `I say that this table and ${goal} + X may have different winners.`,
        ask: `Clear away a losing game, to leave ${goal} + X. Point to its ${cleared.length ? 'second' : 'first'} part.`,
        scene: lighting(scene, ...cleared),
        targets: idsOf(table).filter((id) => !cleared.includes(id)),
        refute: (answer) =>
          toClear.includes(textOf(answer))
            ? undefined
            : {
                mistake: 'cleared-too-much',
                text: `Then no ${textOf(answer)} is left, and you wanted ${goal} + X.`,
                scene: lighting(scene, ...cleared, answer),
              },
      };
      cleared.push(chosen);
      toClear.splice(toClear.indexOf(textOf(chosen)), 1);
    }
  }
  return { text: `G + X and ${pile} + X both have the same winner as this table.`, scene };
}

function* noOtherPile(opening: string, random: Random): Turns<Spots> {
  const value = between(5, 30, random);
  const other = drawUntil(
    () => between(1, 30, random),
    (size) => size !== value,
  );
  const sceneBeside = (size: string, notes: string[]): Spots => ({
    spots: inRow(
      0,
      ['G', `∗${other}`].map((id, at) => ({ id, text: `${id} + ${size}`, note: notes[at] ?? '' })),
      8,
    ),
  });
  const outcomes = (size: number): string[] =>
    [value, other].map((one) => (one === size ? 'losing' : 'winning'));
  const size = Number(
    yield {
      sceptic: `${opening} a game G of value ${value}. I say that a pile of ${other} can stand in for it too.`,
      ask: 'Choose a pile to set beside each, so that their winners differ.',
      scene: sceneBeside('?', []),
      number: { label: 'Its size', most: 99 },
      refute: (answer) =>
        outcomes(Number(answer)).includes('losing')
          ? undefined
          : {
              mistake: 'same-winner',
              text: `A pile of ${answer} balances neither, so the starter wins both.`,
              scene: sceneBeside(`∗${answer}`, outcomes(Number(answer))),
            },
    },
  );
  return {
    text: `A pile of ${size} balances one and not the other.`,
    scene: sceneBeside(`∗${size}`, outcomes(size)),
  };
}

export const standIn: Argument<Spots> = {
  rounds: [
    { line: 'Adding a losing game never changes who wins.', play: losingGameChangesNothing },
    {
      line: 'Clear G + ∗g + ∗g + X in two ways: G + X and ∗g + X have the same winner.',
      play: oneTableTwoWays,
    },
    {
      line: 'Any other pile can be told apart from G.',
      *play(random) {
        yield* noOtherPile('I choose', random);
        return yield* noOtherPile('That tells them apart. Now I choose', random);
      },
    },
  ],
  conclusion: 'So G is equivalent to just one pile, the pile of its value.',
};
