// Two piles: whoever leaves them equal can always do so again.
import { between, type Random } from '#engine/random.ts';
import { numberIn, rowId, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { after, drawn, movesFrom, named, type Piles } from '../boards/piles.ts';

/** Returns the size of the equal piles that the student leaves. */
function* level(sceptic: string, sizes: number[], before = sizes): Turns<Piles, number> {
  yield {
    sceptic,
    ask: 'Make a move that is sure to win.',
    scene: drawn(sizes, before),
    targets: movesFrom(sizes),
    refute(answer) {
      const left = after(sizes, answer);
      if (left[0] === left[1]) return undefined;
      const least = Math.min(...left);
      const reply =
        least === 0
          ? 'I take all the rest, and win'
          : `I make it ${least}-${least}, and copy you from then on`;
      return {
        mistake: 'left-unequal',
        text: `You leave ${left.join('-')}. ${reply}.`,
        scene: drawn(left, sizes),
      };
    },
  };
  return Math.min(...sizes);
}

function* copyToTheEnd(start: number, random: Random): Turns<Piles> {
  let sizes = [start, start];
  for (let size = start; size > 0;) {
    const taken = Math.min(size, between(2, 3, random));
    sizes = [size, size].with(between(0, 1, random), size - taken);
    size = yield* level(`Both piles had ${size}. I choose to take ${taken}.`, sizes, [size, size]);
  }
  return { text: 'You took the last match.', scene: drawn([0, 0], sizes) };
}

function* fromUnequal(random: Random): Turns<Piles> {
  const smaller = between(3, 5, random);
  const sizes = [smaller, smaller].with(between(0, 1, random), between(smaller + 1, 9, random));
  const size = yield* level(`I choose the piles ${sizes.join(' and ')}, and you start.`, sizes);
  return yield* copyToTheEnd(size, random);
}

function* ofHiddenSize(random: Random): Turns<Piles> {
  const [pile, taken] = [between(0, 1, random), between(20, 90, random)];
  const names = ['A secret number', 'The same number'].map((name, at) =>
    at === pile ? `${name}, less ${taken}` : name,
  );
  const sceptic = `I choose two equal piles, and hide their size. Then I take ${taken} from one.`;
  yield {
    sceptic,
    ask: 'Point to the pile that you will take from.',
    scene: named(names),
    targets: [0, 1].map(rowId),
    refute: (answer) =>
      numberIn(answer) === pile
        ? {
            mistake: 'same-pile',
            text: 'That pile is already the smaller, and I may even have emptied it.',
            scene: named(names, pile),
          }
        : undefined,
  };
  yield {
    sceptic,
    ask: 'Make a move that is sure to win.',
    scene: named(names, 1 - pile),
    ...wantsNumber(taken, { label: 'How many you take', most: 99 }, (given) => ({
      mistake: 'left-unequal',
      text: `Taking ${given} does not make the piles equal. They would differ by ${Math.abs(given - taken)}.`,
    })),
  };
  return {
    text: `That pile was untouched, so it had ${taken} to give.`,
    scene: named(names.with(1 - pile, `${names[1 - pile]}, less ${taken}`)),
  };
}

export const equalPiles: Argument<Piles> = {
  rounds: [
    {
      line: 'Every move from equal piles makes them unequal.',
      play: (random) => copyToTheEnd(between(7, 8, random), random),
    },
    { line: 'From unequal piles, some move makes them equal.', play: fromUnequal },
    { line: 'Whatever the size, the untouched pile has enough to copy.', play: ofHiddenSize },
  ],
  conclusion: 'So whoever leaves equal piles always has a reply, and takes the last match.',
};
