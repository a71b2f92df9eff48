// Wythoff's pairs: no move leads from one to another, and any other position can reach one.
import { indices } from '#engine/iterables.ts';
import { firstTrue } from '#engine/mistakes.ts';
import { between, type Random } from '#engine/random.ts';
import { partnerOf, timesPhi } from '#games/wythoff/pairs.ts';
import { drawUntil, numberIn, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { inRow, lighting, type Spots } from '../boards/spots.ts';

// A pair is known by its gap.
const smallerOf = (gap: number): number => Number(timesPhi(BigInt(gap)));
const gapOwning = (size: number): number => Math.abs(Number(partnerOf(BigInt(size))) - size);
const written = (gap: number): string => `${smallerOf(gap)}-${smallerOf(gap) + gap}`;
const pairId = (gap: number): string => `pair-${gap}`;
const FIRST_TEN = indices(10);

function listOf(gaps: readonly number[], perRow = 5): Spots {
  const faces = gaps.map((gap) => ({ id: pairId(gap), text: written(gap) }));
  return {
    spots: indices(Math.ceil(faces.length / perRow)).flatMap((row) =>
      inRow(3 * row, faces.slice(row * perRow, (row + 1) * perRow), 20 / perRow),
    ),
  };
}

function* extend(random: Random): Turns<Spots> {
  const gap = between(5, 9, random);
  const [smaller, scene] = [smallerOf(gap), listOf(indices(gap))];
  const sceptic = `I choose to stop the list after pair ${gap - 1}. I say that you cannot go on.`;
  yield {
    sceptic,
    ask: 'Name the smallest number that is in no pair yet.',
    scene,
    ...wantsNumber(smaller, { label: 'The number', most: 40 }, (given) =>
      gapOwning(given) < gap
        ? {
            mistake: 'in-the-list',
            text: `Your ${given} is already in ${written(gapOwning(given))}.`,
          }
        : { mistake: 'later-gap', text: `Your ${given} is unused, but so is a smaller number.` },
    ),
  };
  yield {
    sceptic,
    ask: `Give ${smaller} the partner that makes the next gap.`,
    scene,
    ...wantsNumber(smaller + gap, { label: 'Its partner', most: 40 }, (given) => ({
      mistake: 'wrong-gap',
      text: `The gaps so far run from 0 to ${gap - 1}. Your ${given} is not ${gap} more than ${smaller}.`,
    })),
  };
  return {
    text: 'Both its numbers are new, and so is its gap.',
    scene: lighting(listOf(indices(gap + 1)), pairId(gap)),
  };
}

function* noPairToPair(random: Random): Turns<Spots> {
  const scene = listOf(FIRST_TEN);
  let gap = 0;
  for (const isFromBoth of [false, true]) {
    const own = (gap = between(3, 9, random));
    const [smaller, taken] = [smallerOf(own), between(1, 3, random)];
    const left = `${smaller - taken}-${smaller + own - (isFromBoth ? taken : 0)}`;
    const kept = isFromBoth ? `the gap ${own}` : `the number ${smaller + own}`;
    yield {
      sceptic: `From a pair, I choose to take ${taken} from ${isFromBoth ? 'both piles' : 'the smaller pile'}. I say that what is left, ${left}, is a pair too.`,
      ask: `That move kept ${kept}. Point to the only pair that has it.`,
      scene,
      targets: FIRST_TEN.map(pairId),
      refute: (answer) =>
        numberIn(answer) === own
          ? undefined
          : {
              mistake: 'wrong-pair',
              text: `The pair ${written(numberIn(answer))} does not have ${kept}.`,
              scene: lighting(scene, answer),
            },
    };
  }
  return {
    text: 'Each time, the only such pair is the one that I had just left.',
    scene: lighting(scene, pairId(gap)),
  };
}

function reaches(x: number, y: number, gap: number): boolean {
  const [a, b] = [smallerOf(gap), smallerOf(gap) + gap];
  return a <= x && b <= y && (a === x || b === x || b === y || gap === y - x);
}

/** Piles that are no pair. With `needsBoth`, cutting the larger to the smaller's partner is impossible. */
const drawPiles = (
  least: number,
  most: number,
  needsBoth: boolean,
  random: Random,
): [number, number] =>
  drawUntil(
    (): [number, number] => {
      const x = between(least, most, random);
      return [x, x + between(1, Math.floor(0.6 * most), random)];
    },
    ([x, y]) => {
      const partner = Number(partnerOf(BigInt(x)));
      return needsBoth ? partner > y : partner < y && smallerOf(y - x) > x;
    },
  );

function* enter(isLarge: boolean, random: Random): Turns<Spots> {
  let won = { text: '', scene: listOf([0]) };
  for (const needsBoth of random() < 0.5 ? [true, false] : [false, true]) {
    const [x, y] = isLarge
      ? drawPiles(100, 500, needsBoth, random)
      : drawPiles(5, 14, needsBoth, random);
    const near = [gapOwning(x), gapOwning(y), y - x].flatMap((gap) => [gap, gap + 1]);
    const gaps = isLarge ? [...new Set(near)].sort((one, other) => one - other) : FIRST_TEN;
    const scene = listOf(gaps, isLarge ? 3 : 5);
    const chosen = yield {
      sceptic: `I choose the piles ${x} and ${y}${isLarge ? ', and show you just a few pairs' : ''}. I say that no move reaches one${isLarge ? '' : ' of the pairs'}.`,
      ask: 'Point to a pair that you can reach in one move.',
      scene,
      targets: gaps.map(pairId),
      refute(answer) {
        const gap = numberIn(answer);
        if (reaches(x, y, gap)) return undefined;
        // prettier-ignore
        const slip = firstTrue([
          ['pile-must-grow', smallerOf(gap) > x || smallerOf(gap) + gap > y, `To get from ${x}-${y} to ${written(gap)}, a pile would have to grow.`],
          ['keeps-nothing', true, `A move keeps one pile or the gap. From ${x}-${y}, ${written(gap)} keeps neither.`],
        ]);
        return { ...slip, scene: lighting(scene, answer) };
      },
    };
    won = {
      text: `One move leads from ${x}-${y} to ${written(numberIn(chosen))}.`,
      scene: lighting(scene, chosen),
    };
  }
  return won;
}

export const wythoff: Argument<Spots> = {
  rounds: [
    { line: 'Every number is in just one pair, and so is every gap.', play: extend },
    {
      line: 'Every move keeps a number or the gap, so none leads from pair to pair.',
      play: noPairToPair,
    },
    {
      line: 'From elsewhere, cut the larger pile to the smaller one’s partner if you can.',
      play: (random) => enter(false, random),
    },
    {
      line: 'If you cannot, the pair with your gap is in reach.',
      play: (random) => enter(true, random),
    },
  ],
  conclusion: 'So once you leave a pair, only you ever do, right down to 0-0.',
};
