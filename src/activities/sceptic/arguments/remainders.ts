// One pile with a limit: leave whole groups of one more than the limit. Under misère play it is the
// same argument, with one match set aside.
import { between, type Random } from '#engine/random.ts';
import { oneOf, wantsNumber, type Argument, type Round, type Turns } from '../argument.ts';
import { after, drawn, movesFrom, named, type Piles } from '../boards/piles.ts';

/** `aside` is 1 if the last match loses, and otherwise 0. */
function roundsWith(aside: number): Round<Piles>[] {
  const safe = (limit: number): string =>
    `${aside ? 'one more than ' : ''}a multiple of ${limit + 1}`;
  const remainderOf = (size: number, limit: number): number => (size - aside) % (limit + 1);

  function refutation(left: number, limit: number): { mistake: string; text: string } {
    if (left < aside)
      return { mistake: 'took-the-last', text: 'You took the last match, and lost.' };
    const reply = remainderOf(left, limit);
    return {
      mistake: aside && left % (limit + 1) === 0 ? 'forgot-the-poison' : 'left-a-remainder',
      text: `You leave ${left}. I take ${reply} and leave ${left - reply}, which is ${safe(limit)}.`,
    };
  }

  function* playThrough(random: Random): Turns<Piles> {
    const limit = between(3, 4, random);
    const sceneOf = (size: number, was: number): Piles => ({
      ...drawn([size], [was]),
      group: limit + 1,
      aside,
    });
    let size = aside + 3 * (limit + 1) + between(1, limit, random);
    let [was, sceptic] = [size, `I choose ${size} matches, and a limit of ${limit}. You start.`];
    for (;;) {
      const faced = size;
      yield {
        sceptic,
        ask: `The last match ${aside ? 'loses' : 'wins'}. Take up to ${limit}, and be sure to win.`,
        scene: sceneOf(size, was),
        targets: movesFrom([size], limit),
        refute(answer) {
          const [left = 0] = after([faced], answer);
          if (remainderOf(left, limit) === 0) return undefined;
          return { ...refutation(left, limit), scene: sceneOf(left, faced) };
        },
      };
      was = size - remainderOf(size, limit);
      if (was === aside) {
        const text = aside
          ? 'Only the last match is left, and I must take it.'
          : 'You took the last match.';
        return { text, scene: sceneOf(was, size) };
      }
      size = was - between(1, limit, random);
      sceptic = `You left ${was}. I choose to take ${was - size}.`;
    }
  }

  function* tooLargeToCount(random: Random): Turns<Piles> {
    const limit = oneOf([19, 24, 49], random);
    let size = aside + between(12, 19, random) * (limit + 1) + between(1, limit, random);
    let sceptic = `I choose ${size} matches, and a limit of ${limit}. You start.`;
    let left = size;
    for (let turn = 0; turn < 3; turn++) {
      const faced = size;
      yield {
        sceptic,
        ask: `The last match ${aside ? 'loses' : 'wins'}. Take up to ${limit}, and be sure to win.`,
        scene: named([`${size} matches`]),
        ...wantsNumber(
          remainderOf(size, limit),
          { label: 'How many you take', most: limit },
          (given) =>
            given === 0
              ? { mistake: 'passing', text: 'Nobody may pass.' }
              : refutation(faced - given, limit),
        ),
      };
      left = size - remainderOf(size, limit);
      size = left - between(1, limit, random);
      sceptic = `You left ${left}. I choose to take ${left - size}.`;
    }
    return {
      text: `You leave ${left}, which is ${safe(limit)} again.`,
      scene: named([`${left} matches`]),
    };
  }

  return [
    {
      line: `${aside ? 'Set one match aside. ' : ''}From a pile with a remainder, some move leaves whole groups.`,
      play: playThrough,
    },
    { line: 'Whatever the limit, the remainder is a legal amount.', play: tooLargeToCount },
  ];
}

function* tooFar(random: Random): Turns<Piles> {
  const limit = between(5, 9, random);
  const size = between(4, 9, random) * (limit + 1);
  yield {
    sceptic: `I choose a limit of ${limit}. You left ${size}, which is a multiple of ${limit + 1}. I say that I can leave another.`,
    ask: 'What is the least that the sceptic would have to take?',
    scene: named([`${size} matches`]),
    ...wantsNumber(limit + 1, { label: 'Matches', most: size }, (given) => {
      if (given === 0) return { mistake: 'passing', text: 'Nobody may pass.' };
      return given % (limit + 1) === 0
        ? {
            mistake: 'not-the-least',
            text: `Taking ${given} would do it, but so would taking fewer.`,
          }
        : {
            mistake: 'left-a-remainder',
            text: `Taking ${given} leaves ${size - given}, which is not a multiple of ${limit + 1}.`,
          };
    }),
  };
  return {
    text: `I would have to take ${limit + 1}, and that is over the limit.`,
    scene: named([`${size} → ${size - limit - 1} is no move`]),
  };
}

export const remainders: Argument<Piles> = {
  rounds: roundsWith(0).toSpliced(1, 0, {
    line: 'A group is larger than the limit, so every move from whole groups leaves a remainder.',
    play: tooFar,
  }),
  conclusion: 'So once you leave whole groups, only you ever do, right down to 0.',
};

export const poisonedMatch: Argument<Piles> = {
  rounds: roundsWith(1),
  conclusion: 'So you take the last of the other matches, and leave the poisoned one.',
};
