// Gale's walk: it cannot stop, loop or slip out, and where it leaves one hand has gone across.
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { cellName, emptyBoard, withStone, type Board } from '#games/hex/board.ts';
import { COLOURS, type HexView } from '#games/hex/view.ts';
import { walkOn, type Junction, type Point } from '#games/hex/walk.ts';
import { drawUntil, oneOf, type Argument, type Turns } from '../argument.ts';
import type { Place, Walk } from '../boards/walk.ts';

const blank = (side: number): Board => emptyBoard({ columns: side, rows: side });

const paint = (side: number, random: Random): Board => ({
  ...blank(side),
  cells: indices(side * side).map(() => oneOf<Seat>(['first', 'second'], random)),
});

const viewOf = (board: Board, path: readonly Point[]): HexView => ({ board, painted: true, path });

/** From outside the entrance to outside the exit. */
function trailOn(board: Board): Point[] {
  const { entry, junctions, exit } = walkOn(board);
  return [entry, ...junctions.map(({ at }) => at), exit];
}

function fieldAt(board: Board, [column, row]: Point): { colour: string; name: string } {
  const last = board.rows - 1;
  if (row < 0 || row > last)
    return { colour: 'white', name: `the ${row < 0 ? 'top' : 'bottom'} side` };
  if (column < 0 || column > last)
    return { colour: 'black', name: `the ${column < 0 ? 'left' : 'right'} side` };
  const cell = row * board.columns + column;
  return { colour: board.cells[cell] === 'first' ? 'white' : 'black', name: cellName(board, cell) };
}

interface Way extends Place {
  /** The colours on the hands of a walker who leaves the junction this way. */
  readonly left: string;
  readonly right: string;
}

/** The three paths at a junction. Each leads straight away from one field, between the other two. */
function waysAt(board: Board, [x, y]: Point): Way[] {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const clockwise: Point[] =
    x - column < 0.5
      ? [
          [column, row],
          [column + 1, row],
          [column, row + 1],
        ]
      : [
          [column + 1, row],
          [column + 1, row + 1],
          [column, row + 1],
        ];
  return clockwise.map(([behindX, behindY], at) => {
    const left = fieldAt(board, clockwise[(at + 1) % 3] as Point);
    const right = fieldAt(board, clockwise[(at + 2) % 3] as Point);
    return {
      id: `way-${at}`,
      at: [2 * x - behindX, 2 * y - behindY],
      label: `Along the path with ${left.name}, ${left.colour}, on the left and ${right.name}, ${right.colour}, on the right`,
      left: left.colour,
      right: right.colour,
    };
  });
}

const isWayOn = ({ left, right }: Way): boolean => left === 'white' && right === 'black';
const isWayBack = ({ left, right }: Way): boolean => left === 'black' && right === 'white';
const idsOf = (places: readonly Place[]): string[] => places.map(({ id }) => id);
const withId = <T extends Place>(places: readonly T[], id: string): T =>
  places.find((place) => place.id === id) as T;

/** The last junction is the exit itself, and a bend is no junction of three fields. */
const choicesOn = (board: Board): Junction[] =>
  walkOn(board)
    .junctions.slice(0, -1)
    .filter(({ isBend }) => !isBend);

function* steer(random: Random): Turns<Walk> {
  const board = drawUntil(
    () => paint(3, random),
    (drawn) => {
      const choices = choicesOn(drawn);
      return (
        choices.length >= 7 && choices.length <= 9 && choices.some(({ cell }) => cell === undefined)
      );
    },
  );
  const [trail, { junctions }] = [trailOn(board), walkOn(board)];
  let seen = blank(3);
  for (const [index, { at, ahead, cell, isBend }] of junctions.slice(0, -1).entries()) {
    if (isBend) continue;
    const colour = COLOURS[ahead].toLowerCase();
    let sceptic = `I have led you up against a ${colour} side. I say that you are stuck.`;
    if (cell !== undefined) {
      const name = cellName(board, cell);
      sceptic = seen.cells[cell]
        ? `I have led you back to ${name}, which is ${colour}. I say that you are stuck.`
        : `I paint each cell as you reach it. To stop you, I choose ${colour} for ${name}.`;
      seen = withStone(seen, cell, ahead);
    }
    const [shown, path] = [seen, trail.slice(0, index + 2)];
    const places = waysAt(board, at).filter((way) => !isWayBack(way));
    yield {
      sceptic,
      ask: 'Point to a way on, with White on your left hand and Black on your right.',
      scene: { view: viewOf(shown, path), places },
      targets: idsOf(places),
      refute(answer) {
        const way = withId(places, answer);
        if (isWayOn(way)) return undefined;
        return {
          mistake: 'one-colour',
          text: `That path has ${way.left} on both hands.`,
          scene: { view: viewOf(shown, [...path, way.at]) },
        };
      },
    };
  }
  return {
    text: 'Whichever colour I put ahead, you pass it on one side.',
    scene: { view: viewOf(seen, trail) },
  };
}

const STEPS_BACK = 3;

function* neverLoop(random: Random): Turns<Walk> {
  const { board, index } = drawUntil(
    () => ({ board: paint(4, random), index: between(5, 10, random) }),
    (drawn) => {
      const stretch = walkOn(drawn.board).junctions.slice(
        drawn.index - STEPS_BACK + 1,
        drawn.index + 5,
      );
      return stretch.length === STEPS_BACK + 4 && stretch.every(({ isBend }) => !isBend);
    },
  );
  const trail = trailOn(board);
  const view = viewOf(board, trail.slice(0, index + 6));
  const junction = (back: number): Point => trail[index + 1 - back] as Point;
  const ways = waysAt(board, junction(0));
  yield {
    sceptic:
      'I choose the red junction. I say that you will come back to it by a new path, and go round for ever.',
    ask: 'Point along the one path there that you can never walk.',
    scene: { view, places: ways, marked: [junction(0)] },
    targets: idsOf(ways),
    refute(answer) {
      const way = withId(ways, answer);
      if (way.left === way.right) return undefined;
      const text = `That path runs between White and Black. You ${isWayOn(way) ? 'went out' : 'came in'} by it.`;
      return { mistake: 'walked-path', text, scene: { view, marked: [junction(0), way.at] } };
    },
  };
  for (const back of indices(STEPS_BACK)) {
    const places = waysAt(board, junction(back));
    yield {
      sceptic: back
        ? 'Then I choose that junction instead. I say that it is the first that you repeat.'
        : 'So there is no new path. I still say that this junction is the first that you repeat.',
      ask: 'Point to the junction that you would have to repeat just before it.',
      scene: { view, places, marked: [junction(back)] },
      targets: idsOf(places),
      refute(answer) {
        const way = withId(places, answer);
        if (isWayBack(way)) return undefined;
        const scene = { view, marked: [junction(back), way.at] };
        return isWayOn(way)
          ? {
              mistake: 'backwards',
              text: 'Coming from there, you would have Black on your left hand.',
              scene,
            }
          : {
              mistake: 'one-colour',
              text: `The path from there has ${way.left} on both hands.`,
              scene,
            };
      },
    };
  }
  return {
    text: 'Each repeat needs an earlier one, so none can be the first.',
    scene: { view, marked: [junction(STEPS_BACK)] },
  };
}

// The last two rounds hide every cell, so that only the rim can give the reason.
const SIDE = 5;
const [NEAR, MIDDLE, FAR] = [-0.8, (SIDE - 1) / 2, SIDE - 0.2];
const ENTRANCE: Point[] = [
  [-0.7, -0.7],
  [-1 / 3, -1 / 3],
];

const CORNERS: Place[] = [
  { id: 'top-right', at: [FAR, NEAR], label: 'The top right corner' },
  { id: 'bottom-right', at: [FAR - 0.2, FAR - 0.2], label: 'The bottom right corner' },
  { id: 'bottom-left', at: [NEAR, FAR], label: 'The bottom left corner' },
];
const SIDES: Place[] = [
  { id: 'top', at: [MIDDLE + 0.5, NEAR], label: 'The top side' },
  { id: 'right', at: [FAR, MIDDLE], label: 'The right side' },
  { id: 'bottom', at: [MIDDLE, FAR], label: 'The bottom side' },
  { id: 'left', at: [NEAR, MIDDLE + 0.5], label: 'The left side' },
];

function* onlyByCorners(): Turns<Walk> {
  const view = viewOf(blank(SIDE), ENTRANCE);
  const entrance: Place = {
    id: 'entrance',
    at: [-0.6, -0.6],
    label: 'The top left corner, where you came in',
  };
  let places = [entrance, ...SIDES.flatMap((side, at) => [side, ...CORNERS.slice(at, at + 1)])];
  const marked: Point[] = [];
  while (marked.length < CORNERS.length) {
    const chosen = yield {
      sceptic:
        'So you must leave the board. I hide my cells, and I say that I can let you out anywhere.',
      ask: `Point to ${marked.length ? 'another' : 'a'} gap between White and Black that is still unused.`,
      scene: { view, places, marked: [...marked] },
      targets: idsOf(places),
      refute(answer) {
        if (idsOf(CORNERS).includes(answer)) return undefined;
        const scene = { view, marked: [withId([entrance, ...SIDES], answer).at] };
        return answer === entrance.id
          ? {
              mistake: 'the-entrance',
              text: 'You came in there. To leave by it, you would have to repeat your first junction.',
              scene,
            }
          : {
              mistake: 'through-a-side',
              text: `The ${answer} side is one field, of one colour. No path leads through it.`,
              scene,
            };
      },
    };
    marked.push(withId(places, chosen).at);
    places = places.filter(({ id }) => id !== chosen);
  }
  return {
    text: 'I can let you out nowhere but at one of these corners.',
    scene: { view, marked },
  };
}

function* oneHandAcross(random: Random): Turns<Walk> {
  const exits = shuffled(
    [
      { corner: 'top-right', far: 'right', winner: 'second' },
      { corner: 'bottom-left', far: 'bottom', winner: 'first' },
    ],
    random,
  );
  const view = viewOf(blank(SIDE), ENTRANCE);
  for (const [turn, { corner, far }] of exits.entries()) {
    const marked = [withId(CORNERS, corner).at];
    yield {
      sceptic: `${turn ? 'Then I choose' : 'I choose'} to let you out at the ${corner.replace('-', ' ')}. I say that nobody has a chain.`,
      ask: 'Point to a side that one of your hands has reached by crossing the board.',
      scene: { view, places: SIDES, marked },
      targets: idsOf(SIDES),
      refute(answer) {
        if (answer === far) return undefined;
        const scene = { view, marked: [...marked, withId(SIDES, answer).at] };
        return answer === 'top' || answer === 'left'
          ? {
              mistake: 'near-side',
              text: `Your ${answer === 'top' ? 'left' : 'right'} hand began on the ${answer} side, so it crossed nothing to get there.`,
              scene,
            }
          : {
              mistake: 'untouched-side',
              text: `The ${answer} side does not meet that corner. You need never have touched it.`,
              scene,
            };
      },
    };
  }
  const board = drawUntil(
    () => paint(SIDE, random),
    (drawn) => walkOn(drawn).winner === exits.at(-1)?.winner,
  );
  const { winner, chain } = walkOn(board);
  return {
    text: `Here are my cells. Your ${winner === 'first' ? 'left' : 'right'} hand has traced a chain for ${COLOURS[winner]}.`,
    scene: { view: { ...viewOf(board, trailOn(board)), chain } },
  };
}

export const noDraw: Argument<Walk> = {
  rounds: [
    { line: 'Three fields meet at every junction, so there is always a way on.', play: steer },
    { line: 'The way back is forced too, so no junction repeats.', play: neverLoop },
    { line: 'So the walk leaves, and by another corner.', play: onlyByCorners },
    { line: 'There, one hand has reached its far side.', play: oneHandAcross },
  ],
  conclusion: 'So every full board has a chain.',
};
