// The colouring rules: "some move" for winning, "every move" for losing, and no position left out.
import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { drawUntil, numberIn, type Argument, type Turns } from '../argument.ts';
import { sumOf } from '../boards/digits.ts';
import { after, movesFrom } from '../boards/piles.ts';
import { fan, idsOf, inRow, lighting, type Face, type Spots } from '../boards/spots.ts';

const NONE = 'There is none: it is losing';

const totalOf = (sizes: readonly number[]): number => sizes.reduce((sum, size) => sum + size);
const isLosing = (sizes: readonly number[]): boolean => sumOf(sizes) === 0;
const written = (sizes: readonly number[]): string => sizes.join('-');
const optionsOf = (sizes: readonly number[]): number[][] =>
  movesFrom(sizes).map((move) => after(sizes, move));

const drawPiles = (most: number, fits: (sizes: number[]) => boolean, random: Random): number[] =>
  drawUntil(() => indices(3).map(() => between(0, most, random)), fits);

const coloured = (id: string, sizes: readonly number[]): Face => ({
  id,
  text: written(sizes),
  ...(isLosing(sizes) ? { tone: 'loss', note: 'L' } : { tone: 'win', note: 'W' }),
  label: isLosing(sizes) ? 'losing' : 'winning',
});

/** Returns the board with the position coloured. */
function* colour(sceptic: string, sizes: number[]): Turns<Spots, Spots> {
  const options = optionsOf(sizes);
  const faces = options.map((option, at) => coloured(`move-${at}`, option));
  const scene = { spots: fan(0, { id: 'top', text: written(sizes) }, faces) };
  const good = options.findIndex(isLosing);
  const chosen = yield {
    sceptic,
    ask: 'Point to a move that proves it winning.',
    scene,
    targets: idsOf(faces),
    buttons: [NONE],
    refute(answer) {
      const left = options[answer === NONE ? good : numberIn(answer)];
      if (!left || isLosing(left) === (answer !== NONE)) return undefined;
      return answer === NONE
        ? {
            mistake: 'some-for-every',
            text: `One good move is enough, and ${written(left)} is losing for whoever faces it.`,
            scene: lighting(scene, `move-${good}`),
          }
        : {
            mistake: 'left-winning',
            text: `You leave ${written(left)}, which is winning for the player to move. That is me.`,
            scene: lighting(scene, answer),
          };
    },
  };
  return lighting({ spots: fan(0, coloured('top', sizes), faces) }, chosen);
}

const isSmall = (sizes: number[]): boolean => totalOf(sizes) >= 4 && totalOf(sizes) <= 6;

function* someOrEvery(random: Random): Turns<Spots> {
  let scene: Spots = { spots: [] };
  let previous = '';
  for (const loses of shuffled([true, false, false, false], random)) {
    const sizes = drawPiles(
      4,
      (drawn) => isSmall(drawn) && isLosing(drawn) === loses && written(drawn) !== previous,
      random,
    );
    scene = yield* colour(
      `${previous ? 'Agreed. Now I' : 'I'} choose ${written(sizes)}. Here is where its moves lead.`,
      sizes,
    );
    previous = written(sizes);
  }
  return { text: 'Each time, just one of the two rules applied.', scene };
}

function* noEscape(random: Random): Turns<Spots> {
  const start = drawPiles(3, (drawn) => totalOf(drawn) === 6 && isLosing(drawn), random);
  const tries = shuffled(
    optionsOf(start).filter((option) => totalOf(option) > 3),
    random,
  );
  const [first, second] = tries as [number[], number[]];
  yield* colour(
    `You call ${written(start)} losing, so I may choose any move from it. I leave ${written(first)}.`,
    first,
  );
  const scene = yield* colour(
    `Then I choose another move from ${written(start)}, and leave ${written(second)}.`,
    second,
  );
  return { text: 'Whichever move I choose, you hand me a losing position.', scene };
}

function* nextToColour(opening: string, known: number, random: Random): Turns<Spots> {
  const blanks = shuffled(indices(6), random).map((extra) =>
    drawPiles(9, (drawn) => totalOf(drawn) === known + 1 + extra, random),
  );
  const faces = blanks.map((sizes, at) => ({ id: `blank-${at}`, text: written(sizes) }));
  const scene = { spots: [...inRow(0, faces.slice(0, 3), 5), ...inRow(3, faces.slice(3), 5)] };
  const chosen = yield {
    sceptic: `${opening} you have coloured just the positions of up to ${known} matches. I choose these, and say that you are stuck.`,
    ask: 'Point to one whose moves all lead to coloured positions.',
    scene,
    targets: idsOf(faces),
    refute(answer) {
      const left = totalOf(blanks[numberIn(answer)] as number[]) - 1;
      if (left === known) return undefined;
      return {
        mistake: 'too-high',
        text: `Taking one match from it leaves ${left} in all, and that position is still blank.`,
        scene: lighting(scene, answer),
      };
    },
  };
  return {
    text: `It has ${known + 1} matches, and every move takes some away.`,
    scene: lighting(scene, chosen),
  };
}

function* noneLeftOut(random: Random): Turns<Spots> {
  yield* nextToColour('Say that', between(5, 8, random), random);
  return yield* nextToColour('Later,', between(11, 14, random), random);
}

export const colouring: Argument<Spots> = {
  rounds: [
    {
      line: 'To show that a position wins, you choose some move to a losing one.',
      play: someOrEvery,
    },
    { line: 'To show that it loses, you must be ready for every move.', play: noEscape },
    {
      line: 'Work upwards by the number of matches, and no position has to wait.',
      play: noneLeftOut,
    },
  ],
  conclusion: 'So every position gets exactly one colour.',
};
