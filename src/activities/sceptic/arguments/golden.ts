// Rounded down, the multiples of φ and of φ² hold each number once, and pair off with each gap once.
import { indices } from '#engine/iterables.ts';
import { between, type Random } from '#engine/random.ts';
import { wantsNumber, type Argument, type Turns } from '../argument.ts';
import { idsOf, inRow, lighting, type Face, type Spots } from '../boards/spots.ts';

// Floating point is exact enough for numbers as small as these.
const PHI = (1 + Math.sqrt(5)) / 2;
const LISTS = [
  { name: 'φ', step: PHI },
  { name: 'φ²', step: PHI + 1 },
];

const decimal = (number: number): string => `${(Math.floor(100 * number) / 100).toFixed(2)}…`;

function* countBelow(opening: string, limit: number, isHidden: boolean): Turns<Spots> {
  const sceneWith = (show: (share: number) => string): Spots => ({
    spots: inRow(
      0,
      LISTS.map(({ name, step }) => ({
        id: name,
        text: show(limit / step),
        note: `${limit} ÷ ${name}`,
      })),
      8,
    ),
  });
  const [first, second] = LISTS.map(({ step }) => Math.floor(limit / step));
  yield {
    sceptic: `${opening} I choose ${limit}. These two add up to ${limit}, and neither is whole.`,
    ask: `How many entries of the two lists lie below ${limit}?`,
    scene: sceneWith(isHidden ? () => '?' : decimal),
    ...wantsNumber(limit - 1, { label: 'Entries', most: 2 * limit }, (given) => ({
      mistake: given === limit ? 'not-rounded' : 'miscounted',
      text: `The multiples of φ give ${first}, and those of φ² give ${second}. That does not make ${given}.`,
      scene: sceneWith(decimal),
    })),
  };
  return {
    text: 'The two fractions that you drop always add up to one.',
    scene: sceneWith(decimal),
  };
}

function* neverSkipped(opening: string, whole: number): Turns<Spots> {
  const rows = LISTS.map(({ name, step }) =>
    indices(4).map((at): Face => {
      const n = Math.floor(whole / step) - (whole % 2) + at;
      return { id: `${name}-${n}`, text: decimal(n * step), note: `${n}${name}` };
    }),
  );
  const scene = { spots: rows.flatMap((faces, row) => inRow(3 * row, faces, 5)) };
  const roundedDown = (id: string): number =>
    parseInt(rows.flat().find((face) => face.id === id)?.text ?? '');
  const chosen = yield {
    sceptic: `${opening} I choose ${whole}, and say that both lists skip it.`,
    ask: `Point to an entry that rounds down to ${whole}.`,
    scene,
    targets: idsOf(rows.flat()),
    refute: (answer) =>
      roundedDown(answer) === whole
        ? undefined
        : {
            mistake: 'wrong-entry',
            text: `That one rounds down to ${roundedDown(answer)}.`,
            scene: lighting(scene, answer),
          },
  };
  return {
    text: `One more entry lies below ${whole + 1} than below ${whole}, so there had to be just one.`,
    scene: lighting(scene, chosen),
  };
}

function* gapIsN(random: Random): Turns<Spots> {
  const n = between(30, 70, random);
  const sceneWith = (partner: string): Spots => ({
    spots: inRow(
      0,
      [
        { id: 'smaller', text: decimal(n * PHI), note: `${n}φ` },
        { id: 'larger', text: partner, note: `${n}φ²` },
      ],
      8,
    ),
  });
  const smaller = Math.floor(n * PHI);
  yield {
    sceptic: `I choose entry ${n} of each list, and hide the second.`,
    ask: 'Use φ² = φ + 1. What is the hidden entry, rounded down?',
    scene: sceneWith('?'),
    ...wantsNumber(smaller + n, { label: 'The entry', most: 300 }, (given) => ({
      mistake: given === smaller + 1 ? 'added-one' : 'wrong-gap',
      text: `It is ${n} × (φ + 1), which is ${n}φ + ${n}. That does not round down to ${given}.`,
    })),
  };
  return {
    text: `So ${smaller}-${smaller + n} has the gap ${n}.`,
    scene: sceneWith(decimal(n * PHI + n)),
  };
}

export const golden: Argument<Spots> = {
  rounds: [
    {
      line: 'Just N − 1 entries lie below each whole number N.',
      *play(random) {
        yield* countBelow('To begin,', between(10, 30, random), false);
        return yield* countBelow('Now I hide the digits, and', between(50, 150, random), true);
      },
    },
    {
      line: 'So, rounded down, the lists hold each number exactly once.',
      *play(random) {
        yield* neverSkipped('Now', between(10, 40, random));
        return yield* neverSkipped('Then', between(50, 90, random));
      },
    },
    { line: 'Their nth entries differ by n.', play: gapIsN },
  ],
  conclusion: 'That is just how Wythoff’s pairs are made.',
};
