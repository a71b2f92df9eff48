// Misère Nim: pair the bundles until exactly one big pile is left, a moment that cannot be skipped.
import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { count } from '#engine/words.ts';
import {
  drawUntil,
  numberIn,
  oneOf,
  rowId,
  wantsNumber,
  type Argument,
  type Turns,
} from '../argument.ts';
import { columnId, columnsOf, sumOf, type Digits } from '../boards/digits.ts';
import { after, drawn, movesFrom, named, type Pile, type Piles } from '../boards/piles.ts';

export type Scene = Piles | Digits;

const bigsIn = (sizes: readonly number[]): number => sizes.filter((size) => size > 1).length;
const singlesIn = (sizes: readonly number[]): number => sizes.filter((size) => size === 1).length;
const written = (sizes: readonly number[]): string => sizes.join('-');
const optionsOf = (sizes: readonly number[]): number[][] =>
  movesFrom(sizes).map((move) => after(sizes, move));

const drawWinning = (length: number, most: number, random: Random): number[] =>
  drawUntil(
    () => indices(length).map(() => between(1, most, random)),
    (sizes) => bigsIn(sizes) > 1 && sumOf(sizes) > 0,
  );

/** Returns what the student's move leaves. */
function* move(sceptic: string, sizes: number[], before = sizes): Turns<Scene, number[]> {
  const chosen = yield {
    sceptic,
    ask: 'The last match loses. Make a winning move.',
    scene: drawn(sizes, before),
    targets: movesFrom(sizes),
    refute(answer) {
      const left = after(sizes, answer);
      const [scene, singles] = [drawn(left, sizes), singlesIn(left)];
      if (bigsIn(left) === 0 ? singles % 2 === 1 : sumOf(left) === 0) return undefined;
      if (bigsIn(left) === 0) {
        const text = `That leaves ${count(singles, 'single')}, an even number, so the last match is yours.`;
        return { mistake: 'paired-to-the-end', text, scene };
      }
      if (bigsIn(left) === 1) {
        const text = `That leaves me one big pile. I cut it to ${1 - (singles % 2)}, and you face an odd number of singles.`;
        return { mistake: 'gave-the-moment', text, scene };
      }
      const text = `That leaves a nim-sum of ${sumOf(left)}, so now I am the one who can leave 0.`;
      return { mistake: 'left-too-soon', text, scene };
    },
  };
  return after(sizes, chosen);
}

const oddSingles = (left: number[], before: number[]): { text: string; scene: Scene } => ({
  text: `You leave ${count(singlesIn(left), 'single')}, so the last match is mine.`,
  scene: drawn(left, before),
});

/** Each turn of a player who pairs to the very end. */
function pairedGame(random: Random): { faced: number[]; left: number[] }[] {
  const turns = [];
  for (let faced = drawWinning(5, 5, random); ;) {
    const [sizes, sum] = [faced, sumOf(faced)];
    const pairings = sizes.flatMap((size, pile) =>
      (size ^ sum) < size ? [sizes.with(pile, size ^ sum)] : [],
    );
    const left = oneOf(pairings, random);
    turns.push({ faced, left });
    if (left.every((size) => size === 0)) return turns;
    const pile = oneOf(
      indices(left.length).filter((at) => left[at]),
      random,
    );
    faced = left.with(pile, between(0, (left[pile] as number) - 1, random));
  }
}

function* markTheMoment(random: Random): Turns<Scene> {
  const turns = drawUntil(
    () => pairedGame(random),
    (game) => game.length === 5 && game.slice(-1).every(({ faced }) => bigsIn(faced) === 0),
  );
  const moment = turns.findIndex(({ faced }) => bigsIn(faced) === 1);
  const record = turns.map(({ faced, left }) => `${written(faced)} → ${written(left)}`);
  yield {
    sceptic:
      'I choose a game in which you always left a nim-sum of 0, and lost. Here are your moves.',
    ask: 'Point to the move that threw away your win.',
    scene: named(record),
    targets: indices(turns.length).map(rowId),
    refute(answer) {
      const turn = numberIn(answer);
      if (turn === moment) return undefined;
      const { faced, left } = turns[turn] as (typeof turns)[number];
      const scene = named(record, turn);
      return turn < moment
        ? {
            mistake: 'too-soon',
            text: `That move leaves ${bigsIn(left)} big piles and a nim-sum of 0. You were still winning.`,
            scene,
          }
        : {
            mistake: 'too-late',
            text: `That is too late. With only ${count(singlesIn(faced), 'single')} left, you had no real choice.`,
            scene,
          };
    },
  };
  const { faced } = turns[moment] as (typeof turns)[number];
  return oddSingles(yield* move('Very well. Have that turn again.', faced), faced);
}

function* playThrough(random: Random): Turns<Scene> {
  let sizes = drawUntil(
    () => drawWinning(4, 9, random),
    (start) => bigsIn(start) === 3,
  );
  let left = yield* move(`I choose ${written(sizes)}. I say that you will miss the moment.`, sizes);
  while (bigsIn(left) > 0) {
    // Only a cut to 0 or 1 can bring the moment, so only that can catch the student out.
    const fewer = optionsOf(left).filter((option) => bigsIn(option) < bigsIn(left));
    sizes = oneOf(fewer, random);
    left = yield* move(
      `You left ${written(left)}. I choose to leave ${written(sizes)}.`,
      sizes,
      left,
    );
  }
  return oddSingles(left, sizes);
}

function* noZeroWithOneBig(opening: string, bundles: number[], random: Random): Turns<Scene> {
  const columns = columnsOf(5);
  const size = oneOf(bundles, random) + between(0, 1, random);
  const rows = [
    { name: 'Big pile', size },
    { name: 'Singles', size: 0, hidden: 1 },
  ];
  const power = numberIn(
    yield {
      sceptic: `${opening} one big pile, of ${size}, and hide how many singles. I say that the nim-sum may be 0.`,
      ask: 'Point to a column that is sure to be odd.',
      scene: { columns, rows },
      targets: columns.map(columnId),
      refute(answer) {
        const column = numberIn(answer);
        if (column > 1 && size & column) return undefined;
        const scene = { columns, rows, litColumn: column };
        return column === 1
          ? {
              mistake: 'singles-column',
              text: 'I choose the number of singles, so I can make the column of 1s even.',
              scene,
            }
          : {
              mistake: 'even-column',
              text: `No pile has a 1 in the column of ${column}s, so it is even.`,
              scene,
            };
      },
    },
  );
  return {
    text: `No single can pair with a bundle of ${power}. So the nim-sum is not 0, and you never leave this.`,
    scene: { columns, rows, litColumn: power },
  };
}

function* cannotStepOver(random: Random): Turns<Scene> {
  const order = shuffled(indices(3), random);
  const [singles, cutTo] = [between(20, 99, random), between(0, 1, random)];
  const big = order.indexOf(0);
  const table = (yours: Pile, lit?: number): Piles => {
    const piles = [
      yours,
      { name: `${cutTo}`, size: cutTo, was: 4, note: 'after my move' },
      { name: '1', size: 1, note: `in each of ${singles} piles` },
    ];
    return { piles: order.map((at) => piles[at] as Pile), lit };
  };
  const hidden = { name: '?', size: 2, note: 'and perhaps more' };
  yield {
    sceptic:
      'You left two big piles. I choose this cut, and say that it steps over your moment, straight to singles.',
    ask: 'Point to the pile that proves the sceptic wrong.',
    scene: table(hidden),
    targets: indices(3).map(rowId),
    refute: (answer) =>
      numberIn(answer) === big
        ? undefined
        : {
            mistake: 'not-big',
            text: 'That pile is not big. Your moment needs one that is.',
            scene: table(hidden, numberIn(answer)),
          },
  };
  const right = 1 - ((singles + cutTo) % 2);
  const leaving = (size: number): Piles => table({ name: `${size}`, size, was: 2 }, big);
  yield {
    sceptic: 'True: a move changes only one pile. But I still hide this one’s size.',
    ask: 'Cut it so that the sceptic must take the last match.',
    scene: table(hidden, big),
    ...wantsNumber(right, { label: 'Its new size', most: 99 }, (size) =>
      size > 1
        ? {
            mistake: 'not-sure-to-fit',
            text: `I may have chosen a pile of just 2, and you cannot cut that to ${size}.`,
          }
        : {
            mistake: 'even-singles',
            text: `That makes ${singles + cutTo + size} singles in all, an even number, so the last match is yours.`,
            scene: leaving(size),
          },
    ),
  };
  return {
    text: `That makes ${singles + cutTo + right} singles, so the last match is mine.`,
    scene: leaving(right),
  };
}

export const misere: Argument<Scene> = {
  rounds: [
    { line: 'With exactly one big pile, leave an odd number of singles.', play: markTheMoment },
    { line: 'Until that moment, leave a nim-sum of 0.', play: playThrough },
    {
      line: 'One big pile never has nim-sum 0, so you never give the moment away.',
      *play(random) {
        yield* noZeroWithOneBig('I choose', [8, 16], random);
        return yield* noZeroWithOneBig('Then I choose', [2, 4], random);
      },
    },
    { line: 'Big piles go one at a time, so nobody can step over it.', play: cannotStepOver },
  ],
  conclusion: 'So the moment comes on your turn, and you win.',
};
