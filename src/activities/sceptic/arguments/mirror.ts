// The second player wins a ring: leave two equal rows, then answer each move with its mirror image.
import { indices } from '#engine/iterables.ts';
import { between, type Random } from '#engine/random.ts';
import { listed } from '#engine/words.ts';
import { numberIn, oneOf, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { inRow, lighting, SHEET, type Spots } from '../boards/spots.ts';

const coinId = (coin: number): string => `coin-${coin}`;
const coinsInWords = (coins: readonly number[]): string =>
  `coin${coins.length > 1 ? 's' : ''} ${listed(coins)}`;
const middleOf = (row: number): number[] => (row % 2 ? [(row + 1) / 2] : [row / 2, row / 2 + 1]);

/** The first move has left coins 1 to `row`. It is turned by `turn`, so that the eye gets no help. */
interface Ring {
  readonly size: number;
  readonly row: number;
  readonly turn: number;
  readonly coins: Set<number>;
}

function drawRing(random: Random): Ring {
  const size = between(12, 13, random);
  const row = size - between(1, 3, random);
  return { size, row, turn: random(), coins: new Set(indices(row).map((at) => at + 1)) };
}

function sceneOf({ size, row, turn, coins }: Ring, marked: readonly number[] = []): Spots {
  const RADIUS = 5.6;
  const spots = indices(size).map((at) => {
    const [coin, angle] = [at + 1, 2 * Math.PI * (turn + at / size)];
    const round = (length: number): number => Math.round(100 * length) / 100;
    return {
      id: coinId(coin),
      text: coin > row ? '' : `${coin}`,
      label: coins.has(coin) ? 'a coin' : 'a hole',
      tone: coins.has(coin) ? ('coin' as const) : ('empty' as const),
      x: round(SHEET / 2 + RADIUS * Math.sin(angle)),
      y: round(RADIUS * (1 - Math.cos(angle))),
      width: 2.7,
    };
  });
  return lighting({ spots }, ...marked.map(coinId));
}

/** The student takes each of the `wanted` coins, in any order. */
function* take(
  ring: Ring,
  wanted: readonly number[],
  marked: readonly number[],
  sceptic: string,
  ask: string,
  why: (coin: number) => { mistake: string; text: string },
): Turns<Spots, void> {
  for (const turn of indices(wanted.length)) {
    const chosen = yield {
      sceptic,
      ask: turn ? 'Point to the next coin of your move.' : ask,
      scene: sceneOf(ring, marked),
      targets: [...ring.coins].map(coinId),
      refute: (answer) =>
        wanted.includes(numberIn(answer))
          ? undefined
          : { ...why(numberIn(answer)), scene: sceneOf(ring, [...marked, numberIn(answer)]) },
    };
    ring.coins.delete(numberIn(chosen));
  }
}

const offCentre =
  (row: number) =>
  (coin: number): { mistake: string; text: string } => ({
    mistake: 'off-centre',
    text: `Coin ${coin} has ${coin - 1} on one side and ${row - coin} on the other, so it is not in the middle.`,
  });

const notTheImage =
  (row: number) =>
  (coin: number): { mistake: string; text: string } => ({
    mistake: 'not-the-image',
    text: `Coin ${coin} is the mirror image of coin ${row + 1 - coin}, which is not in my move.`,
  });

function* halve(random: Random): Turns<Spots> {
  const ring = drawRing(random);
  const { size, row } = ring;
  const sceptic = `I choose a ring of ${size}, and take ${size - row}.`;
  const ask = 'Take as few coins as will leave two equal rows. Point to one.';
  yield* take(ring, middleOf(row), [], sceptic, ask, offCentre(row));
  return { text: `That leaves two rows of ${ring.coins.size / 2}.`, scene: sceneOf(ring) };
}

function* copy(random: Random): Turns<Spots> {
  const ring = drawRing(random);
  const { row, coins } = ring;
  for (const coin of middleOf(row)) coins.delete(coin);
  while (coins.size > 0) {
    const first = oneOf([...coins], random);
    const taken = coins.has(first + 1) ? [first, first + 1] : [first];
    for (const coin of taken) coins.delete(coin);
    const images = taken.map((coin) => row + 1 - coin);
    const sceptic = `You left two rows that match. I choose ${coinsInWords(taken)}.`;
    yield* take(
      ring,
      images,
      taken,
      sceptic,
      'Point to a coin of the mirror-image move.',
      notTheImage(row),
    );
  }
  return { text: 'You always had a reply, and the last coin was yours.', scene: sceneOf(ring) };
}

function* tooLargeToSee(random: Random): Turns<Spots> {
  const row = 2 * between(50, 99, random) + 1;
  const [middle, taken] = [(row + 1) / 2, between(11, 40, random)];
  const rowScene = (...gone: number[]): Spots => ({
    spots: inRow(
      0,
      [1, ...gone, row].flatMap((coin, at) => [
        ...(at ? [{ id: `before-${coin}`, text: '…', label: 'More coins' }] : []),
        {
          id: coinId(coin),
          text: `${coin}`,
          ...(gone.includes(coin)
            ? { tone: 'empty' as const, label: 'taken' }
            : { tone: 'coin' as const }),
        },
      ]),
      2.7,
    ),
  });
  const number = { label: 'The coin’s number', most: row };
  const unless0 = (why: ReturnType<typeof offCentre>) => (coin: number) =>
    coin === 0 ? { mistake: 'no-such-coin', text: 'The coins are numbered from 1.' } : why(coin);
  yield {
    sceptic: `I choose a ring of ${row + 2}, and take 2. That leaves a row, numbered 1 to ${row}.`,
    ask: 'Take one coin, to leave two equal rows.',
    scene: rowScene(),
    ...wantsNumber(middle, number, unless0(offCentre(row))),
  };
  yield {
    sceptic: `Now I choose coin ${taken}.`,
    ask: 'Take its mirror image.',
    scene: rowScene(taken, middle),
    ...wantsNumber(row + 1 - taken, number, unless0(notTheImage(row))),
  };
  return {
    text: 'My move could not cross a hole, so its image was still there.',
    scene: rowScene(taken, middle, row + 1 - taken),
  };
}

export const mirror: Argument<Spots> = {
  rounds: [
    { line: 'Every first move leaves one row, and some reply cuts it in half.', play: halve },
    { line: 'Answer each move with its mirror image, and the rows match again.', play: copy },
    { line: 'A move lies within one row, so its image is always there.', play: tooLargeToSee },
  ],
  conclusion: 'So the second player always has a reply, and takes the last coin.',
};
