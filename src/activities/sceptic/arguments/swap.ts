// The swap rule: Black leaves White a losing opening, and takes over a winning one with its strategy.
import { shuffled, type Random } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import {
  cellName,
  columnOf,
  emptyBoard,
  emptyCells,
  mirrorCell,
  mirrored,
  parseCell,
  rowOf,
  withStone,
  type Board,
} from '#games/hex/board.ts';
import { openingMap } from '#games/hex/figures/openingMap.ts';
import { oneOf, type Argument, type Turns } from '../argument.ts';
import type { Walk } from '../boards/walk.ts';

const SIDE = 4;
const EMPTY = emptyBoard({ columns: SIDE, rows: SIDE });
const [SWAP, REPLY] = ['Swap', 'Reply with a stone'];

const name = (cell: number): string => cellName(EMPTY, cell);
const cellOf = (text: string): number => unwrap(parseCell(EMPTY, text));
const mirror = (cell: number): number => mirrorCell(EMPTY, cell);
const opened = (cell: number): Board => withStone(EMPTY, cell, 'first');

/** Asks for a black stone on the reflection of a white one. */
function* reflecting(board: Board, from: number, sceptic: string, ask: string): Turns<Walk, void> {
  const places = emptyCells(board).map((cell) => ({
    id: name(cell),
    at: [columnOf(board, cell), rowOf(board, cell)] as const,
    label: name(cell),
  }));
  const cure = `Exchange column and row: ${name(from)} becomes ${name(mirror(from))}.`;
  yield {
    sceptic,
    ask,
    scene: { view: { board, mirror: true, ringed: [from] }, places },
    targets: places.map(({ id }) => id),
    refute(answer) {
      if (answer === name(mirror(from))) return undefined;
      const scene = { view: { board: withStone(board, cellOf(answer), 'second'), mirror: true } };
      return answer === name(from)
        ? { mistake: 'no-reflection', text: `Your sides are not White’s. ${cure}`, scene }
        : { mistake: 'wrong-mirror', text: `That is not the reflection. ${cure}`, scene };
    },
  };
}

function* chooseSides(random: Random): Turns<Walk> {
  const { winning, overlay } = openingMap(SIDE);
  const losing = emptyCells(EMPTY).filter((cell) => !winning.includes(cell));
  const openings = [...shuffled(winning, random).slice(0, 2), oneOf(losing, random)];
  for (const [turn, cell] of shuffled(openings, random).entries()) {
    const wins = winning.includes(cell);
    yield {
      sceptic: `${turn ? 'Then in a new game I' : 'Here is the map of ordinary Hex. I'} open on ${name(cell)}.`,
      ask: 'Choose the answer that lets you force a win.',
      scene: { view: { board: EMPTY, ...overlay, ringed: [cell] } },
      buttons: [SWAP, REPLY],
      refute(answer) {
        if (answer === (wins ? SWAP : REPLY)) return undefined;
        return wins
          ? { mistake: 'left-a-winner', text: `The opening ${name(cell)} wins, and I keep it.` }
          : {
              mistake: 'took-a-loser',
              text: `The opening ${name(cell)} loses, and now it is yours.`,
            };
      },
    };
    if (wins)
      yield* reflecting(
        EMPTY,
        cell,
        `I lift my stone from ${name(cell)}.`,
        'Point to the cell that gives you the same position, with our parts exchanged.',
      );
  }
  return {
    text: 'Every cell is a W or an L, so I have nowhere else to open.',
    scene: { view: { board: EMPTY, ...overlay } },
  };
}

/** A winning opening, and those pairs of its edge template and bridge that miss the mirror line. */
const OPENING = 'c2';
const PAIRS = [
  ['c1', 'd1'],
  ['b3', 'd3'],
  ['a4', 'b4'],
];

function* takeOver(random: Random): Turns<Walk> {
  let board = mirrored(opened(cellOf(OPENING)));
  for (const [turn, pair] of shuffled(PAIRS, random).slice(0, 2).entries()) {
    const [attack, answer] = shuffled(pair.map(cellOf), random) as [number, number];
    board = withStone(board, mirror(attack), 'first');
    yield* reflecting(
      board,
      answer,
      `${turn ? 'Now I' : `You have swapped my ${OPENING}, but I say that you cannot use it. I`} play ${name(mirror(attack))}.`,
      `Reflected, that is a black move at ${name(attack)}, and White’s winning strategy answers ${name(answer)}. Point to your answer.`,
    );
    board = withStone(board, mirror(answer), 'second');
  }
  return {
    text: 'Whatever I play, you have White’s answer to it, reflected.',
    scene: { view: { board, mirror: true } },
  };
}

export const swap: Argument<Walk> = {
  rounds: [
    { line: 'Black leaves White a losing opening, and swaps a winning one.', play: chooseSides },
    { line: 'After the swap, White’s winning strategy, reflected, is Black’s.', play: takeOver },
  ],
  conclusion: 'So Black can force a win after every opening.',
};
