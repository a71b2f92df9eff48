import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { formatHexText } from '#games/hex/notation.ts';
import { chainOwner, mirrorCell, mirrored, winningChain, type Board } from '#games/hex/board.ts';
import type { Point } from '#games/hex/walk.ts';
import { positionOf, solve } from '../solve.ts';
import { firstFound, pick, type Draw } from './draw.ts';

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

export const hexChain: Draw = ({ level, random }) =>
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
export const hexMove: Draw = ({ level, random }) => {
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
    if (solve(positionOf(position)).winningMoves.length !== 1) return false;
    const placed = (point: Point): number =>
      forBlack ? mirrorCell(laid, cellAt(point)) : cellAt(point);
    return { kind: 'hex-move', position, bridges: bridges.map((pair) => pair.map(placed)) };
  });
};
