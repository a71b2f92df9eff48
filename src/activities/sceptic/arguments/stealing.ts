// Strategy stealing. The sceptic is the Opponent, and writes the book. The student is the Thief.
import { firstTrue } from '#engine/mistakes.ts';
import type { Random } from '#engine/random.ts';
import {
  cellName,
  chainOwner,
  emptyBoard,
  emptyCells,
  mirrorCell,
  winningChain,
  withStone,
  type Board,
} from '#games/hex/board.ts';
import { bookOf, GAMES, viewOf } from '#games/hex/figures/stealing/narration.ts';
import {
  otherSide,
  playPair,
  scripted,
  type Copy,
  type Pair,
  type Side,
} from '#games/hex/stealing.ts';
import { drawUntil, oneOf, type Argument, type Slip, type Turns } from '../argument.ts';
import { spotId, spotOf, type TwoGames } from '../boards/twoGames.ts';

const SIDE = 4;
const EMPTY = emptyBoard({ columns: SIDE, rows: SIDE });
const CELLS = emptyCells(EMPTY);
const SIDES = ['a', 'b'] as const;
const PASS = 'Pass';

const name = (cell: number): string => cellName(EMPTY, cell);
const mirror = (cell: number): number => mirrorCell(EMPTY, cell);
/** On the mirror line, a Thief who forgot to reflect would be right by luck. */
const isOffMirror = (cell: number): boolean => mirror(cell) !== cell;
const spots = (side: Side, cells: number[]): string[] => cells.map((cell) => spotId(side, cell));
const emptySpots = (pair: Pair): string[] =>
  SIDES.flatMap((side) => spots(side, emptyCells(pair[side])));

function sceneOf(pair: Pair): TwoGames {
  const { last } = pair;
  const views = { a: viewOf(pair, 'a'), b: viewOf(pair, 'b') };
  return { views, book: bookOf(pair), copy: last && 'from' in last ? last : undefined };
}

/** The scene with a white stone tried on a cell. */
function trying(scene: TwoGames, side: Side, cell: number): TwoGames {
  const view = { ...scene.views[side], ghost: { cell, seat: 'first' as const } };
  return { ...scene, views: { ...scene.views, [side]: view } };
}

function notTheMirror(from: number, given: number): Slip<TwoGames> {
  const cure = `Exchange column and row: ${name(from)} becomes ${name(mirror(from))}.`;
  // prettier-ignore
  return firstTrue([
    ['no-reflection', given === from, `You did not reflect. My chain would stay left to right, which is no use to White. ${cure}`],
    ['half-turn', given === CELLS.length - 1 - from, `That is a half turn, which leaves each player’s sides where they were. ${cure}`],
    ['wrong-mirror', true, `With ${name(given)}, the two games no longer match. ${cure}`],
  ]);
}

function* copying(pair: Pair, sceptic: string, ask: string): Turns<TwoGames, void> {
  const { on, from, cell } = pair.due as Copy;
  const scene = sceneOf(pair);
  yield {
    sceptic,
    ask,
    scene,
    targets: spots(
      on,
      CELLS.filter((at) => !pair[on].cells[at] || (on === 'a' && at === pair.spare)),
    ),
    refute(answer) {
      const [, given] = spotOf(answer);
      if (given === cell) return undefined;
      return { ...notTheMirror(from, given), scene: trying(scene, on, given) };
    },
  };
}

/** A moment of a random pair of games that suits the sceptic, and the moment after it. */
function drawMoment(random: Random, suits: (pair: Pair) => boolean): [Pair, Pair] {
  const anywhere = (board: Board): number => oneOf(emptyCells(board), random);
  const moments = drawUntil(
    () => playPair(SIDE, { black: anywhere, spare: anywhere }),
    (drawn) => drawn.slice(0, -1).some(suits),
  );
  const at = moments.findIndex(suits);
  return moments.slice(at, at + 2) as [Pair, Pair];
}

const stonesOn = (board: Board): number => CELLS.length - emptyCells(board).length;

function* steal(random: Random): Turns<TwoGames> {
  const start = playPair(SIDE, { black: scripted([]), spare: scripted([]) })[0] as Pair;
  const [, spare] = spotOf(
    yield {
      sceptic:
        'I am the Opponent, and my book always wins for Black. You start, with nothing to copy.',
      ask: 'Put a spare anywhere in the real game.',
      scene: sceneOf(start),
      targets: spots('a', CELLS),
      refute: () => undefined,
    },
  );
  const free = CELLS.filter((cell) => isOffMirror(cell) && cell !== spare);
  const mine = oneOf(free, random);
  const answer = mirror(
    oneOf(
      free.filter((cell) => cell !== mine && cell !== mirror(mine)),
      random,
    ),
  );
  const moments = playPair(SIDE, { black: scripted([mine, answer]), spare: scripted([spare]) });
  const [, , played, , answered, stolen] = moments as [Pair, Pair, Pair, Pair, Pair, Pair];
  yield* copying(
    played,
    `I play ${name(mine)}. You cannot use my book: it answers only for Black!`,
    'Imagine my move as White’s, mirrored in the dotted line.',
  );
  yield* copying(
    answered,
    `Very well, you are Black in that game. The book tells you ${name(answer)}.`,
    'Steal that move for the real game.',
  );
  return { text: 'So we are both following the same book.', scene: sceneOf(stolen) };
}

function* clash(random: Random): Turns<TwoGames> {
  const [asked, counted] = drawMoment(
    random,
    ({ a, due }) => due.kind === 'clash' && isOffMirror(due.cell) && stonesOn(a) <= 6,
  );
  const { from, cell } = asked.due as Copy;
  yield* copying(
    asked,
    `In this game, I make the book tell you ${name(from)}. I say that you cannot obey it.`,
    'Point to where the real game needs a white stone.',
  );
  const scene = sceneOf(counted);
  yield {
    sceptic: `Your spare on ${name(cell)} will do as that stone. But you have put nothing down this turn!`,
    ask: 'Finish your turn, and keep the two games in step.',
    scene,
    targets: emptySpots(counted),
    buttons: [PASS],
    refute(answer) {
      if (answer === PASS)
        return { mistake: 'passed', text: 'Hex has no passing. You must put down a real stone.' };
      const [side, given] = spotOf(answer);
      if (side === 'a') return undefined;
      const text =
        'The book has already moved in the imagined game. You owe a stone in the real one.';
      return { mistake: 'imagined-spare', text, scene: trying(scene, side, given) };
    },
  };

  const [later] = drawMoment(
    random,
    ({ a, due }) => due.kind === 'black' && due.on === 'a' && stonesOn(a) === 7,
  );
  const unmarked = (side: Side): TwoGames['views'][Side] => ({ board: later[side], mirror: true });
  const views = { a: unmarked('a'), b: unmarked('b') };
  const spare = later.spare as number;
  yield {
    sceptic:
      'A new spare, then. Here is another game, with the star rubbed off. I say that the boards have drifted apart.',
    ask: 'Point to the only real stone with no mirror image.',
    scene: { views },
    targets: spots(
      'a',
      CELLS.filter((at) => later.a.cells[at]),
    ),
    refute(answer) {
      const [, given] = spotOf(answer);
      if (given === spare) return undefined;
      return {
        mistake: 'has-an-image',
        text: `The stone on ${name(given)} has its mirror image, on ${name(mirror(given))}.`,
        scene: {
          views: { a: { ...views.a, ringed: [given] }, b: { ...views.b, ringed: [mirror(given)] } },
        },
      };
    },
  };
  return {
    text: `Only ${name(spare)} is left over. It is white, so it cannot hurt you.`,
    scene: { views: { ...views, a: { ...views.a, spare, ringed: [spare] } } },
  };
}

function* doubt(random: Random): Turns<TwoGames> {
  const finishing = (pair: Pair): string[] =>
    emptySpots(pair).filter((id) => {
      const [side, cell] = spotOf(id);
      return chainOwner(withStone(pair[side], cell, 'first')) === 'first';
    });
  const [won, end] = drawMoment(
    random,
    (pair) =>
      pair.due.kind === 'copy' &&
      pair.due.on === 'b' &&
      isOffMirror(pair.due.cell) &&
      stonesOn(pair.a) <= 12 &&
      chainOwner(pair.a) === 'second' &&
      finishing(pair).length === 1,
  );
  const { on, from, cell } = won.due as Copy;
  const scene = sceneOf(won);
  yield {
    sceptic: `I play ${name(from)}, and I win the real game. You have lost, so your proof has failed!`,
    ask: 'Beat my book anyway, with one white stone.',
    scene,
    targets: emptySpots(won),
    refute(answer) {
      const [side, given] = spotOf(answer);
      if (side === on && given === cell) return undefined;
      const text = `The ${GAMES[side]} is over. But the book is playing the ${GAMES[otherSide(side)]} too.`;
      const slip = side === on ? notTheMirror(from, given) : { mistake: 'game-over', text };
      return { ...slip, scene: trying(scene, side, given) };
    },
  };
  return {
    text: 'My own chain has beaten the book in the imagined game. A book that always wins cannot let that happen.',
    scene: sceneOf(end),
  };
}

const SUPPOSED = 'Black has a winning strategy';
/** What else the argument used, and why each must stay. */
const KNOWN: Record<string, string> = {
  'Hex has no draws': 'The walk proved that, with no supposing.',
  'A spare never hurts': 'A white stone breaks no white chain, and makes no black one.',
  'One player has a winning strategy': 'Labelling the game tree proved that, with no supposing.',
};

/** Nothing is shown but the chain, so only the invariant says what the real board holds. */
function* contradict(random: Random): Turns<TwoGames> {
  const chainIn = ({ b }: Pair): number[] => winningChain(b, 'second') ?? [];
  const [won] = drawMoment(random, (pair) => {
    const chain = chainIn(pair);
    return chain.length > 0 && chain.filter((cell) => chain.includes(mirror(cell))).length <= 1;
  });
  const chain = chainIn(won);
  const image = chain.map(mirror);
  const holding = (cells: number[], seat: 'first' | 'second'): TwoGames['views'][Side] => {
    const board = cells.reduce((so, cell) => withStone(so, cell, seat), EMPTY);
    return { board, mirror: true, chain: winningChain(board, seat) };
  };
  const showing = (found: number[]): TwoGames => ({
    views: { a: holding(found, 'first'), b: holding(chain, 'second') },
  });

  const found: number[] = [];
  while (found.length < chain.length) {
    const scene = showing(found);
    const answer = yield {
      sceptic:
        'Then my book wins the imagined game, and you copy its last move. I hide every stone but its chain.',
      ask: `Point to ${found.length > 0 ? 'another' : 'a'} real cell that is sure to be white.`,
      scene,
      targets: spots('a', emptyCells(scene.views.a.board)),
      refute(given) {
        const [, cell] = spotOf(given);
        if (image.includes(cell)) return undefined;
        return {
          mistake: chain.includes(cell) ? 'no-reflection' : 'wrong-mirror',
          text: `The mirror image of ${name(cell)} is ${name(mirror(cell))}, which is not in the chain. So you cannot be sure of ${name(cell)}.`,
          scene: trying(scene, 'a', cell),
        };
      },
    };
    found.push(spotOf(answer)[1]);
  }
  yield {
    sceptic: 'You have beaten me, though I followed a book that always wins. That is impossible!',
    ask: 'Cross out the statement that must be false.',
    scene: showing(image),
    buttons: [...Object.keys(KNOWN), SUPPOSED].sort(),
    refute: (answer) =>
      answer === SUPPOSED
        ? undefined
        : { mistake: 'denied-a-fact', text: `${KNOWN[answer]} What did we only suppose?` },
  };
  return {
    text: 'The book was only supposed, so there is no such book.',
    scene: { ...showing(image), book: { isCrossedOut: true } },
  };
}

export const stealing: Argument<TwoGames> = {
  rounds: [
    {
      line: 'Suppose that Black has a winning strategy. The Thief can follow it in an imagined, mirrored game.',
      play: steal,
    },
    {
      line: 'After each turn, the real game is the mirror image of that one, plus one white spare.',
      play: clash,
    },
    {
      line: 'If the Opponent won the real game, the strategy would lose the imagined one.',
      play: doubt,
    },
    {
      line: 'So the Thief wins, even against an Opponent who follows that strategy. That is impossible.',
      play: contradict,
    },
  ],
  conclusion: 'So Black has no winning strategy. One player has one, so White does.',
};
