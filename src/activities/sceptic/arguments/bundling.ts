// Every pile is a sum of different powers of two, in just one way.
import { between, type Random } from '#engine/random.ts';
import { drawUntil, numberIn, oneOf, wantsNumber, type Argument, type Turns } from '../argument.ts';
import { columnsOf, topOf } from '../boards/digits.ts';
import { inRow, lighting, type Spots } from '../boards/spots.ts';

const SIZES = columnsOf(7);
const bundleId = (size: number): string => `bundle-${size}`;
const BUNDLES = SIZES.map((size) => ({
  id: bundleId(size),
  text: `${size}`,
  label: 'a bundle',
}));

const sceneOf = (loose: number, tied: readonly number[] = []): Spots =>
  lighting(
    {
      spots: [
        ...inRow(0, [{ id: 'loose', text: `${loose}`, note: 'loose' }], 6),
        ...inRow(3.4, BUNDLES),
      ],
    },
    ...tied.map(bundleId),
  );

function* tie(random: Random): Turns<Spots> {
  const pile = drawUntil(
    () => between(20, 110, random),
    (drawn) => SIZES.filter((size) => drawn & size).length === 3,
  );
  const tied: number[] = [];
  for (let loose = pile; loose > 0; loose -= topOf(loose)) {
    const [left, largest] = [loose, topOf(loose)];
    yield {
      sceptic: `I choose a pile of ${pile}. I say that it cannot be tied into bundles of different sizes.`,
      ask: 'Point to the largest bundle that you will tie from the loose matches.',
      scene: sceneOf(left, tied),
      targets: SIZES.filter((size) => !tied.includes(size)).map(bundleId),
      refute(answer) {
        const size = numberIn(answer);
        if (size === largest) return undefined;
        return size > left
          ? {
              mistake: 'too-large',
              text: `A bundle of ${size} needs more than the ${left} that you have.`,
            }
          : {
              mistake: 'too-small',
              text: `That bundle and all the smaller ones hold only ${2 * size - 1}, and you have ${left} to tie.`,
            };
      },
    };
    tied.push(largest);
  }
  return {
    text: `${pile} = ${tied.join(' + ')}, with no size used twice.`,
    scene: sceneOf(0, tied),
  };
}

function* neverTwice(random: Random): Turns<Spots> {
  const size = oneOf(SIZES.slice(1, -1), random);
  const scene = lighting({ spots: inRow(0, BUNDLES) }, bundleId(size));
  yield {
    sceptic: `I hide my pile. The largest bundle that fits is ${size}, and I say that you will need a second ${size}.`,
    ask: 'Point to a larger bundle that would then be sure to fit.',
    scene,
    targets: SIZES.map(bundleId),
    refute(answer) {
      const given = numberIn(answer);
      if (given === 2 * size) return undefined;
      return given > size
        ? {
            mistake: 'too-large',
            text: `Two bundles of ${size} make only ${2 * size}, so ${given} need not fit.`,
          }
        : {
            mistake: 'too-small',
            text: `A bundle of ${given} is no larger than ${size}, so it shows nothing wrong.`,
          };
    },
  };
  return {
    text: `Then ${size} was not the largest that fits.`,
    scene: lighting(scene, bundleId(2 * size)),
  };
}

function* noOtherWay(random: Random): Turns<Spots> {
  let won = { text: '', scene: sceneOf(0) };
  for (const width of [between(4, 5, random), between(8, 9, random)]) {
    const largest = 2 ** width;
    const pile = largest + between(0, 3, random);
    const smaller = columnsOf(width).slice(0, 6);
    const faces = [...smaller.map(String), ...(width > 6 ? ['… 1'] : [])].map((text) => ({
      id: text,
      text,
    }));
    const scene = { spots: inRow(0, faces) };
    yield {
      sceptic: `I choose a pile of ${pile}. I say that I can tie it without the bundle of ${largest}.`,
      ask: 'How many matches do all the smaller bundles hold together?',
      scene,
      ...wantsNumber(largest - 1, { label: 'Matches', most: 2 * largest }, (given) => ({
        mistake: given >= largest ? 'too-many' : 'too-few',
        text: `They hold ${given >= largest ? 'fewer' : 'more'} than ${given}. Look at 1 + 2 = 3 and 1 + 2 + 4 = 7, beside the next size each time.`,
      })),
    };
    won = {
      text: `They hold ${largest - 1}, so I cannot reach ${pile} without the ${largest}.`,
      scene,
    };
  }
  return won;
}

export const bundling: Argument<Spots> = {
  rounds: [
    { line: 'Tie the largest bundle that fits, again and again.', play: tie },
    { line: 'No size is needed twice, or the next size would have fitted.', play: neverTwice },
    { line: 'All the smaller bundles fall one short, so each choice is forced.', play: noOtherWay },
  ],
  conclusion: 'So every pile has one bundling, and only one.',
};
