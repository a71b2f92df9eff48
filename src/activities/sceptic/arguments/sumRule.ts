// The pile that balances G + H is the nim-sum of their values.
import { between, type Random } from '#engine/random.ts';
import { drawUntil, numberIn, rowId, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { columnsOf, sumOf, topOf, type Digits } from '../boards/digits.ts';

const NAMES = ['G', 'H', 'Pile'];
const PILE = 2;

const sceneOf = (width: number, values: readonly number[]): Digits => ({
  columns: columnsOf(width),
  rows: values.map((size, row) => ({ name: `${NAMES[row]}: ${size}`, size })),
});

/** They share a digit, so that adding them in the ordinary way goes wrong. */
const drawValues = (width: number, random: Random): [number, number] =>
  drawUntil(
    (): [number, number] => [
      between(3, 2 ** width - 2, random),
      between(3, 2 ** width - 2, random),
    ],
    ([g, h]) => g !== h && (g & h) > 0,
  );

function* weigh(random: Random): Turns<Digits> {
  const [g, h] = drawValues(4, random);
  yield {
    sceptic: `I choose a game G of value ${g}, and a game H of value ${h}.`,
    ask: 'Each can stand in for a pile. Name a third pile that makes the table losing.',
    scene: sceneOf(4, [g, h]),
    ...wantsNumber(g ^ h, { label: 'Its size', most: 30 }, (given) => ({
      mistake: given === g + h ? 'carried' : 'not-the-nim-sum',
      text: `${given === g + h ? 'You added with carrying. ' : ''}As Nim piles, ${g}-${h}-${given} has nim-sum ${g ^ h ^ given}, so the starter wins.`,
    })),
  };
  return {
    text: 'As Nim piles, these have nim-sum 0.',
    scene: { ...sceneOf(4, [g, h, g ^ h]), odd: 0 },
  };
}

function* defend(moved: number, way: 'down' | 'up', width: number, random: Random): Turns<Digits> {
  const [g, h] = drawValues(width, random);
  const was = [g, h, g ^ h][moved] as number;
  const values = [g, h, g ^ h].with(
    moved,
    way === 'up' ? between(was + 1, 2 ** width - 1, random) : between(0, was - 1, random),
  );
  const [sum, scene] = [sumOf(values), sceneOf(width, values)];
  const sceptic = `${moved === PILE ? 'True. On this new table too, the' : 'The'} nim-sum was 0. I choose to move ${moved === PILE ? 'the pile' : NAMES[moved]} ${way}, from ${was} to ${values[moved]}.`;
  const row = numberIn(
    yield {
      sceptic,
      ask: 'Point to a part in which you are sure of a move back to nim-sum 0.',
      scene,
      targets: [0, 1, 2].map(rowId),
      refute(answer) {
        const value = values[numberIn(answer)] as number;
        if (value & topOf(sum)) return undefined;
        return {
          mistake: 'must-go-up',
          text: `That would have to go up from ${value} to ${value ^ sum}, and only smaller values are promised.`,
          scene: { ...scene, odd: sum, litRow: numberIn(answer), litColumn: topOf(sum) },
        };
      },
    },
  );
  const value = values[row] as number;
  yield {
    sceptic,
    ask: 'Move there, and leave a nim-sum of 0.',
    scene: { ...scene, litRow: row },
    ...wantsNumber(value ^ sum, { label: 'Its new value', most: 2 ** width - 1 }, (given) => ({
      mistake: 'not-the-nim-sum',
      text: `That leaves a nim-sum of ${sum ^ value ^ given}, so I can leave 0 instead.`,
    })),
  };
  return {
    text: `${value ^ sum} is below ${value}, so that move is sure to exist.`,
    scene: { ...sceneOf(width, values.with(row, value ^ sum)), odd: 0, litRow: row },
  };
}

export const sumRule: Argument<Digits> = {
  rounds: [
    { line: 'Set a pile of g ⊕ h beside G + H, and the nim-sum is 0.', play: weigh },
    {
      line: 'A move down is answered as in Nim.',
      *play(random) {
        yield* defend(between(0, 1, random), 'down', 4, random);
        return yield* defend(PILE, 'down', 4, random);
      },
    },
    {
      line: 'So is a move up, since every smaller value can be reached.',
      play: (random) => defend(between(0, 1, random), 'up', 5, random),
    },
  ],
  conclusion: 'So that pile balances G + H, whose value must be g ⊕ h.',
};
