// Bouton's theorem: some move mends a nim-sum that is not 0, and every move spoils one that is.
import { indices } from '#engine/iterables.ts';
import { firstTrue } from '#engine/mistakes.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { listed } from '#engine/words.ts';
import { drawUntil, numberIn, oneOf, rowId, type Argument, type Turns } from '../argument.ts';
import { columnId, columnsOf, sumOf, topOf, type DigitRow, type Digits } from '../boards/digits.ts';

const rowsOf = (piles: readonly number[]): DigitRow[] =>
  piles.map((size) => ({ name: `${size}`, size }));

const drawPiles = (length: number, width: number, random: Random): number[] =>
  drawUntil(
    () => indices(length).map(() => between(5, 2 ** width - 1, random)),
    (piles) => new Set(piles).size === length && Math.max(...piles) >= 2 ** (width - 1),
  );

/** The largest pile is the wrong one, and taking away the nim-sum fails in every pile. */
function drawUnbalanced(length: number, width: number, random: Random): number[] {
  return drawUntil(
    () => drawPiles(length, width, random),
    (piles) => {
      const sum = sumOf(piles);
      const isTrap = (size: number): boolean => (size & sum) !== sum;
      return sum > 0 && !(Math.max(...piles) & topOf(sum)) && piles.every(isTrap);
    },
  );
}

/** The table after one pile has changed. */
function changed(columns: number[], piles: number[], pile: number, size: number): Digits {
  const was = piles[pile] as number;
  const rows = rowsOf(piles).with(pile, { name: `${was} → ${size}`, size, was });
  return { columns, rows, odd: sumOf(piles.with(pile, size)), litRow: pile };
}

function* mend(piles: number[], width: number, showsOdd: boolean): Turns<Digits> {
  const [sum, columns] = [sumOf(piles), columnsOf(width)];
  const top = topOf(sum);
  const scene = { columns, rows: rowsOf(piles), odd: showsOdd ? sum : undefined };
  const sceptic = `I choose the piles ${listed(piles)}. I say that no move leaves every column even.`;
  yield {
    sceptic,
    ask: 'Point to the leftmost odd column.',
    scene,
    targets: columns.map(columnId),
    refute(answer) {
      const power = numberIn(answer);
      if (power === top) return undefined;
      // prettier-ignore
      const slip = firstTrue([
        ['even-column', !(sum & power), `The column of ${power}s is even, so it must be left alone.`],
        ['lesser-column', true, `The column of ${power}s is odd, but so is the column of ${top}s, further left.`],
      ]);
      return { ...slip, scene: { ...scene, odd: sum, litColumn: power } };
    },
  };
  const pile = numberIn(
    yield {
      sceptic,
      ask: 'Point to a pile that can mend this column by shrinking.',
      scene: { ...scene, litColumn: top },
      targets: indices(piles.length).map(rowId),
      refute(answer) {
        const size = piles[numberIn(answer)] as number;
        if (size & top) return undefined;
        const isLargest = size === Math.max(...piles);
        return {
          mistake: isLargest ? 'largest-pile' : 'pile-must-grow',
          text: `The ${size}${isLargest ? ' is the largest pile, but it' : ''} has a 0 in the column of ${top}s. To make every column even, it would have to grow to ${size ^ sum}.`,
          scene: { ...changed(columns, piles, numberIn(answer), size ^ sum), litColumn: top },
        };
      },
    },
  );
  const size = piles[pile] as number;
  yield {
    sceptic,
    ask: `Cut the ${size} so that every column is even.`,
    scene: { ...scene, litRow: pile },
    number: { label: 'Its new size', most: size - 1 },
    refute(answer) {
      const given = Number(answer);
      const left = sum ^ size ^ given;
      if (left === 0) return undefined;
      // prettier-ignore
      const { mistake, text } = firstTrue([
        ['one-column-only', given === size - top, `You flipped only the digit in the ${top}s.`],
        ['took-the-nim-sum', given === size - sum, `You took away the nim-sum, ${sum}.`],
        ['amount-taken', given === size - (size ^ sum), `That is how many to take, not how many to leave.`],
        ['column-left-odd', true, 'Flip the digit in every odd column, and in no other.'],
      ]);
      return {
        mistake,
        text: `Leaving ${given} leaves the column of ${topOf(left)}s odd. ${text}`,
        scene: { ...changed(columns, piles, pile, given), litColumn: topOf(left) },
      };
    },
  };
  return {
    text: `From ${size} to ${size ^ sum} is a legal move, and every column is even.`,
    scene: changed(columns, piles, pile, size ^ sum),
  };
}

/** The sceptic's best try: it flips few digits, so that the table still looks balanced. */
function* spoil(opening: string, width: number, random: Random): Turns<Digits> {
  const columns = columnsOf(width);
  const piles = drawUntil(
    () => drawPiles(4, width, random),
    (drawn) => sumOf(drawn) === 0,
  );
  const pile = between(0, piles.length - 1, random);
  const was = piles[pile] as number;
  const size = drawUntil(
    () => between(0, was - 1, random),
    (drawn) => columns.filter((power) => (drawn ^ was) & power).length <= 2,
  );
  const after = changed(columns, piles, pile, size);
  const power = numberIn(
    yield {
      sceptic: `${opening} I cut the ${was} to ${size}, and I say that they still are.`,
      ask: 'Point to a column that this move spoils.',
      scene: {
        ...after,
        odd: undefined,
        rows: after.rows.map(({ name, size }) => ({ name, size })),
      },
      targets: columns.map(columnId),
      refute(answer) {
        const column = numberIn(answer);
        if ((was ^ size) & column) return undefined;
        return {
          mistake: 'unchanged-column',
          text: `${was} and ${size} have the same digit in the column of ${column}s, so it is still even.`,
          scene: { ...after, litColumn: column },
        };
      },
    },
  );
  return {
    text: `My move flipped one digit in the column of ${power}s, so it is odd.`,
    scene: { ...after, litColumn: power },
  };
}

const NAMES = 'ABCD';

/** Nothing is shown but the bottom row and one column, so no search for the move can find it. */
function* mendUnseen(random: Random): Turns<Digits, void> {
  const columns = columnsOf(6);
  const piles = drawUntil(
    () => drawUnbalanced(NAMES.length, columns.length, random),
    (drawn) => columns.filter((power) => sumOf(drawn) & power).length === 3,
  );
  const sum = sumOf(piles);
  const top = topOf(sum);
  const showing = (shown: number): DigitRow[] =>
    piles.map((size, pile) => ({ name: `Pile ${NAMES[pile]}`, size, hidden: ~shown }));
  const sceptic = 'I choose four piles, and hide their digits. Now find your move!';
  const targets = columns.map(columnId);
  yield {
    sceptic,
    ask: 'You may see one column. Point to the one that is sure to show you a pile to cut.',
    scene: { columns, rows: showing(0), odd: sum },
    targets,
    refute(answer) {
      const power = numberIn(answer);
      if (power === top) return undefined;
      // prettier-ignore
      const slip = firstTrue([
        ['even-column', !(sum & power), `The column of ${power}s is even, so it might hold no 1 at all.`],
        ['lesser-column', true, `A pile with a 1 in the ${power}s might have a 0 in the ${top}s, and then it would have to grow.`],
      ]);
      return { ...slip, scene: { columns, rows: showing(0), odd: sum, litColumn: power } };
    },
  };
  const scene = { columns, rows: showing(top), odd: sum, litColumn: top };
  const pile = numberIn(
    yield {
      sceptic,
      ask: 'Point to a pile that you can cut.',
      scene,
      targets: indices(piles.length).map(rowId),
      refute: (answer) =>
        (piles[numberIn(answer)] as number) & top
          ? undefined
          : {
              mistake: 'pile-must-grow',
              text: `Pile ${NAMES[numberIn(answer)]} would gain the ${top}, and could lose only smaller bundles. It would grow.`,
              scene: { ...scene, litRow: numberIn(answer) },
            },
    },
  );
  const row = scene.rows[pile] as DigitRow;
  const flipping = (flips: number): Digits => ({
    columns,
    rows: scene.rows.with(pile, { ...row, size: row.size ^ flips, was: row.size }),
    odd: sum ^ flips,
    litRow: pile,
  });
  for (let flips = 0; flips !== sum;) {
    flips |= numberIn(
      yield {
        sceptic,
        ask: `Point to ${flips ? 'another' : 'a'} column in which pile ${NAMES[pile]} must flip its digit.`,
        scene: flipping(flips),
        targets: columns.filter((power) => !(flips & power)).map(columnId),
        refute(answer) {
          const power = numberIn(answer);
          if (sum & power) return undefined;
          const text = `The column of ${power}s was even, and your flip makes it odd.`;
          return { mistake: 'even-column', text, scene: flipping(flips | power) };
        },
      },
    );
  }
  yield {
    sceptic: 'Your flips may turn hidden 0s into 1s. I say that the pile has grown!',
    ask: 'Point to the flip that outweighs all the others.',
    scene: flipping(sum),
    targets,
    refute(answer) {
      const power = numberIn(answer);
      if (power === top) return undefined;
      return sum & power
        ? { mistake: 'lesser-column', text: `That flip may go from 0 to 1, and add ${power}.` }
        : { mistake: 'even-column', text: `You flipped nothing in the column of ${power}s.` };
    },
  };
}

function* spoilUnseen(random: Random): Turns<Digits> {
  const columns = columnsOf(6);
  const [flip, ...same] = shuffled(columns, random) as [number, ...number[]];
  const hidden = ~(flip | sumOf(same.slice(0, 2)));
  const was = between(0, 63, random) | flip;
  const mover = oneOf([...NAMES], random);
  const rows = [...NAMES].flatMap((name): DigitRow[] =>
    name === mover
      ? [
          { name: `${name} was`, size: was, hidden, isPast: true },
          { name: `${name} is now`, size: was ^ flip, hidden },
        ]
      : [{ name: `Pile ${name}`, size: 0, hidden: ~0 }],
  );
  yield {
    sceptic: `So it shrank, and left every column even. I cut pile ${mover}, and I say that they still are.`,
    ask: 'Point to a column that is sure to be odd.',
    scene: { columns, rows },
    targets: columns.map(columnId),
    refute(answer) {
      const power = numberIn(answer);
      if (power === flip) return undefined;
      return {
        mistake: 'unchanged-column',
        text: `I ${hidden & power ? 'may have ' : ''}left the digit in the column of ${power}s alone, so that column ${hidden & power ? 'may still be' : 'is still'} even.`,
        scene: { columns, rows, litColumn: power },
      };
    },
  };
  return {
    text: 'That digit flipped, and no other pile changed.',
    scene: { columns, rows, litColumn: flip },
  };
}

export const bouton: Argument<Digits> = {
  rounds: [
    {
      line: 'If some column is odd, a pile has a 1 in the leftmost odd column.',
      play: (random) => mend(drawUnbalanced(3, 4, random), 4, true),
    },
    {
      line: 'Flip that pile’s digit in every odd column, and the nim-sum is 0.',
      play: (random) => mend(drawUnbalanced(4, 5, random), 5, false),
    },
    {
      line: 'From 0, every move flips a digit in just one row, and so spoils a column.',
      *play(random) {
        yield* spoil('Every column was even.', 4, random);
        return yield* spoil('True. Here too every column was even.', 5, random);
      },
    },
    {
      line: 'Whatever the digits, your leftmost flip is from 1 to 0, so your pile shrinks.',
      *play(random) {
        yield* mendUnseen(random);
        return yield* spoilUnseen(random);
      },
    },
  ],
  conclusion: 'So once you leave 0, only you ever do. The game ends at 0, so you win.',
};
