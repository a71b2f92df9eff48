// Generator 1 of worksheets. Teachers keep its links, so nothing here may change what a seed gives.
// It asks the engine only for facts, such as how many moves win, which no better engine can alter.
import { indices } from '#engine/iterables.ts';
import { between, seeded, shuffled, type Random } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import {
  LEVELS,
  type Dealt,
  type Level,
  type Order,
  type Problem,
  type Topic,
} from '#formats/worksheet/link.ts';
import { formatHexText } from '#games/hex/notation.ts';
import { chainOwner, mirrorCell, mirrored, winningChain, type Board } from '#games/hex/board.ts';
import type { Point } from '#games/hex/walk.ts';
import { parsePosition } from '#games/notation.ts';
import { solve } from './solve.ts';

interface Slot {
  readonly level: Level;
  /** Which question of its topic this is, from 0. It picks the kind, so versions match in kind. */
  readonly turn: number;
  readonly random: Random;
}

type Draw = (slot: Slot) => Problem;

const MOST_TRIES = 20_000;

/** Tries until something is found. */
function firstFound<T>(attempt: (tries: number) => T | false | undefined): T {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const found = attempt(tries);
    if (found) return found;
  }
  throw new Error('No question of this kind could be found.');
}

function pick<T>(items: readonly T[], random: Random): T {
  return items[between(0, items.length - 1, random)] as T;
}

/** Different numbers, in rising order. */
function different(many: number, least: number, most: number, random: Random): number[] {
  const numbers = new Set<number>();
  while (numbers.size < many) numbers.add(between(least, most, random));
  return [...numbers].sort((one, other) => one - other);
}

const NUMBERS = { easy: [3, 40], medium: [41, 127], hard: [128, 1023] } as const;
const ADDENDS = { easy: [2, 15], medium: [3, 15], hard: [4, 63] } as const;
const PILES = { easy: [3, 9], medium: [4, 15], hard: [4, 31] } as const;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum ^ one, 0);

const binary: Draw = ({ level, turn, random }) => {
  const [least, most] = NUMBERS[level];
  return {
    kind: turn % 2 === 0 ? 'to-binary' : 'from-binary',
    number: between(least, most, random),
  };
};

const nimSum: Draw = ({ level, turn, random }) => {
  const [many, most] = ADDENDS[level];
  const kind = turn % 3 === 2 ? 'missing-pile' : 'nim-sum';
  return firstFound(() => {
    const numbers = different(many, 1, most, random);
    // With no column to cancel, ordinary addition would give the right answer too.
    const cancels = sumOf(numbers) < numbers.reduce((total, one) => total + one);
    return cancels && (kind === 'nim-sum' || sumOf(numbers) > 0) && { kind, numbers };
  });
};

/** Left to chance, almost every position would be winning. */
function piles(level: Level, shareOfZeros: number, random: Random): string {
  const [many, most] = PILES[level];
  const wantsZero = random() < shareOfZeros;
  return firstFound(() => {
    const sizes = different(many, 1, most, random);
    return (sumOf(sizes) === 0) === wantsZero && sizes.join(' ');
  });
}

const whoWins: Draw = ({ level, random }) => ({
  kind: 'who-wins',
  position: `nim ${piles(level, 0.5, random)}`,
});

const winningMoves: Draw = ({ level, random }) => ({
  kind: 'winning-moves',
  position: `nim ${piles(level, level === 'easy' ? 0 : 0.15, random)}`,
});

/** Every other one is near the end, where the rule for normal play goes wrong. */
const misere: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 1)
    return { kind: 'misere', position: `nim misere ${piles(level, 0.3, random)}` };
  const singles = indices(between(1, 5, random)).map(() => 1);
  const bigPiles = level === 'hard' ? between(1, 2, random) : Number(random() < 0.75);
  const sizes = [...singles, ...(bigPiles > 0 ? different(bigPiles, 2, 9, random) : [1])];
  return { kind: 'misere', position: `nim misere ${sizes.join(' ')}` };
};

const LIMITED = {
  easy: { limit: 4, least: 8, most: 25 },
  medium: { limit: 7, least: 26, most: 60 },
  hard: { limit: 10, least: 61, most: 200 },
};
/** How many amounts a rule has, the largest there may be, and the last pile asked about. */
const RULES = {
  easy: { many: 2, most: 8, last: 10 },
  medium: { many: 3, most: 6, last: 12 },
  hard: { many: 3, most: 8, last: 15 },
};

const upTo = (limit: number): string => `subtraction:1..${limit}`;

/** Amounts with a gap among them, so that no remainder gives the answer. */
function unevenRule(many: number, most: number, random: Random): string {
  return firstFound(() => {
    const amounts = different(many, 1, most, random);
    return (amounts[0] as number) < 4 && amounts.at(-1) !== many && `subtraction:${amounts.join()}`;
  });
}

const subtraction: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 1 && level !== 'easy') {
    const { many, most, last } = RULES[level];
    return { kind: 'losing-sizes', position: `${unevenRule(many, most, random)} ${last}` };
  }
  const { limit, least, most } = LIMITED[level];
  const rule = upTo(between(limit - 2, limit, random));
  return { kind: 'limited-pile', position: `${rule} ${between(least, most, random)}` };
};

const values: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 0 && level !== 'hard') {
    const missing = between(0, level === 'easy' ? 3 : 6, random);
    const others = indices(level === 'easy' ? 2 : 4).map(() => between(0, 9, random));
    const numbers = [...indices(missing), ...others, missing + 2].filter((one) => one !== missing);
    return { kind: 'mex', numbers: shuffled(numbers, random) };
  }
  if (level === 'hard' && turn % 3 === 2) {
    const position = `${pick(['kayles', 'split'], random)} ${between(6, 10, random)}`;
    return { kind: 'values', position };
  }
  const { many, most, last } = RULES[level];
  return { kind: 'values', position: `${unevenRule(many, most, random)} ${last}` };
};

const sums: Draw = ({ level, random }) => {
  const pile = (): string => `nim ${between(1, 7, random)}`;
  const limited = (): string => `${upTo(between(2, 4, random))} ${between(5, 14, random)}`;
  const uneven = (): string => `${unevenRule(2, 5, random)} ${between(5, 9, random)}`;
  const pins = (): string => `kayles ${between(3, 7, random)}`;
  const parts = {
    easy: [limited, pile],
    medium: [limited, pins, pile],
    hard: [uneven, pins, limited],
  };
  return { kind: 'sum', position: parts[level].map((part) => part()).join(' + ') };
};

const FULL_SIDES = { easy: 5, medium: 7, hard: 9 };
/** `stones` is how many the player to move has. */
const PUZZLES = {
  easy: { side: 4, stones: 3, leastBridges: 1 },
  medium: { side: 5, stones: 4, leastBridges: 2 },
  hard: { side: 6, stones: 6, leastBridges: 3 },
};

/** The ways down from a stone: the step to the next one, then the two cells of any bridge. */
// prettier-ignore
const STRIDES: readonly (readonly [Point, ...Point[]])[] = [
  [[0, 1]],
  [[-1, 1]],
  [[1, 1], [1, 0], [0, 1]],
  [[-1, 2], [0, 1], [-1, 1]],
  [[-2, 1], [-1, 0], [-1, 1]],
];

function boardOf(side: number, white: readonly number[], black: readonly number[]): Board {
  const cells = indices(side * side).map((cell) =>
    white.includes(cell) ? 'first' : black.includes(cell) ? 'second' : null,
  );
  return { columns: side, rows: side, cells };
}

const hexChain: Draw = ({ level, random }) =>
  firstFound(() => {
    const side = FULL_SIDES[level];
    const cells = shuffled(indices(side * side), random);
    const half = Math.ceil(cells.length / 2);
    const board = boardOf(side, cells.slice(0, half), cells.slice(half));
    const chain = winningChain(board, 'first') ?? winningChain(board, 'second') ?? [];
    const winds = chain.length >= side * 1.4;
    return (
      winds && { kind: 'hex-chain', position: `hex ${formatHexText({ board, next: 'first' }, [])}` }
    );
  });

/** White stones from top to bottom, which touch or are bridged. It may wander off the board. */
function route(side: number, random: Random): { stones: Point[]; bridges: Point[][] } {
  let at: Point = [between(0, side - 1, random), between(0, 1, random)];
  const from = ([across, down]: Point): Point => [at[0] + across, at[1] + down];
  const stones = [at];
  const bridges = at[1] === 1 ? [[from([0, -1]), from([1, -1])]] : [];
  while (at[1] < side - 2) {
    const [step, ...bridge] = pick(STRIDES, random);
    if (bridge.length > 0) bridges.push(bridge.map(from));
    at = from(step);
    stones.push(at);
  }
  if (at[1] === side - 2) bridges.push([from([-1, 1]), from([0, 1])]);
  return { stones, bridges };
}

/** Lays a safe route, lifts one of its stones, and keeps the board if only that cell wins. */
const hexMove: Draw = ({ level, random }) => {
  const { side, stones: owned, leastBridges } = PUZZLES[level];
  const forBlack = random() < 0.5;
  const cellAt = ([column, row]: Point): number => row * side + column;

  return firstFound(() => {
    const { stones, bridges } = route(side, random);
    const points = [...stones, ...bridges.flat()];
    const used = new Set(points.map(cellAt));
    const fits = points.flat().every((line) => line >= 0 && line < side);
    if (!fits || used.size < points.length || bridges.length < leastBridges) return false;

    const free = shuffled(indices(side * side), random).filter((cell) => !used.has(cell));
    // White starts, so when Black is to move White has one stone more.
    const theirs = free.splice(0, forBlack ? owned + 1 : owned);
    const ours = [...shuffled(stones.map(cellAt), random), ...free].slice(0, owned + 1);
    if (chainOwner(boardOf(side, ours, theirs))) return false;

    const laid = boardOf(side, ours.slice(1), theirs);
    const board = forBlack ? mirrored(laid) : laid;
    const position = `hex ${formatHexText({ board, next: forBlack ? 'second' : 'first' }, [])}`;
    if (solve(unwrap(parsePosition(position))).winningMoves.length !== 1) return false;
    const placed = (point: Point): number =>
      forBlack ? mirrorCell(laid, cellAt(point)) : cellAt(point);
    return { kind: 'hex-move', position, bridges: bridges.map((pair) => pair.map(placed)) };
  });
};

const DRAWS: Record<Topic, Draw> = {
  binary,
  'nim-sum': nimSum,
  'who-wins': whoWins,
  'winning-moves': winningMoves,
  misere,
  subtraction,
  values,
  sums,
  'hex-chains': hexChain,
  'hex-moves': hexMove,
};

/** After this many, a question that another version has is good enough. */
const TRIES_FOR_A_NEW_ONE = 20;
const STREAMS_PER_VERSION = 1000;

/** Two questions are easy and medium, and one alone is medium. */
function risingLevel(turn: number, many: number): Level {
  return many === 1 ? 'medium' : (LEVELS[Math.floor((turn * LEVELS.length) / many)] as Level);
}

/** Each version's questions, by topic. Asking for more versions leaves the first ones as they were. */
export function deal({ topics, difficulty, count, versions, seed }: Order): Dealt[][] {
  const onAnySheet = new Set<string>();

  return indices(versions).map((version) => {
    const onThisSheet = new Set<string>();
    let stream = version * STREAMS_PER_VERSION;

    function fresh(topic: Topic, level: Level, turn: number): Problem {
      const random = seeded(seed, stream++);
      return firstFound((tries) => {
        const problem = DRAWS[topic]({ level, turn, random });
        const about = subjectOf(problem);
        if ((tries < TRIES_FOR_A_NEW_ONE ? onAnySheet : onThisSheet).has(about)) return false;
        onAnySheet.add(about);
        onThisSheet.add(about);
        return problem;
      });
    }

    return topics.map((topic, index) => {
      // The later topics take any questions left over.
      const many = Math.floor((count + index) / topics.length);
      const problems = indices(many).map((turn) =>
        fresh(topic, difficulty === 'rising' ? risingLevel(turn, many) : difficulty, turn),
      );
      return { topic, problems };
    });
  });
}

/** Without the kind, since "22 in binary" would give away "10110 as a number". */
function subjectOf(problem: Problem): string {
  if ('position' in problem) return problem.position;
  return 'number' in problem ? String(problem.number) : problem.numbers.join();
}
