// Scatters stones until the solver's proofs say that they make a puzzle, and which idea it needs.
// Then takes away the stones that the puzzle does not need.
import { after, formatPosition, type Move, type Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import type { Seat } from '#engine/playthrough.ts';
import { between, seeded, shuffled, type Random } from '#engine/random.ts';
import { hexGame, hexSetUp, isWithinReach, type HexState } from '#games/hex/rules.ts';
import { cellsOf, chainOwner, emptyBoard, rowOf, withStone, type Board } from '#games/hex/board.ts';
import { ladderFrom, type Idea, type Puzzle } from '#apps/puzzles/puzzle.ts';
import { explainHex, judgeHexMoves } from '#games/hex/analysis.ts';
import type { Budget } from '#engine/search.ts';
import type { Explanation, Link } from '#games/hex/solver/explanation.ts';

const BUDGET: Budget = { seed: 1, nodes: 500_000 };
/** Its empty cells in each row, counted from the side. */
const THIRD_ROW_TEMPLATE = '4,3,1';
const MOST_CELLS_IN_A_DOUBLE_THREAT = 10;

type HexPosition = Position<HexState>;

function onlyWinningMove(position: HexPosition): Move | undefined {
  const others = Object.entries(judgeHexMoves(position, BUDGET)).filter(([, is]) => is !== 'loss');
  const [move, verdict] = others[0] ?? [];
  return others.length === 1 && verdict === 'win' ? move : undefined;
}

const isBridge = ({ carrier }: Link): boolean => carrier.length === 2;

function isTemplate(board: Board, { kind, from, to, carrier }: Link): boolean {
  const side = from.side ?? to.side;
  const depthOf = (cell: number): number =>
    side === 'top' ? rowOf(board, cell) : board.rows - 1 - rowOf(board, cell);
  const shape = [0, 1, 2].map((depth) => carrier.filter((cell) => depthOf(cell) === depth).length);
  return kind === 'edge-template' && carrier.length === 8 && shape.join() === THIRD_ROW_TEMPLATE;
}

function isDoubleThreat({ ways, carrier, from, to }: Link, key: number): boolean {
  const startsAtKey = [...from.stones, ...to.stones].includes(key);
  const areBothThreats = ways.length === 2 && ways.every((way) => way.carrier.length > 1);
  return startsAtKey && areBothThreats && carrier.length <= MOST_CELLS_IN_A_DOUBLE_THREAT;
}

function ideaOfProof(board: Board, { links, key = -1 }: Explanation): Idea | undefined {
  const hard = links.filter((link) => !isBridge(link));
  if (hard.length === 0) return links.some(({ kind }) => kind === 'bridge') ? 'bridge' : undefined;
  if (hard.every((link) => isTemplate(board, link))) return 'edge-template';
  return hard.length === 1 && isDoubleThreat(hard[0] as Link, key) ? 'double-threat' : undefined;
}

/** If Black blocks, White's only win is a step along the row, and then another step wins. */
function startsLadder(start: HexPosition, key: Move): boolean {
  const moves = ladderFrom(start.state.board, key);
  if (moves.length < 6) return false;
  const played = (turns: number): HexPosition => moves.slice(0, turns).reduce(after, start);
  if (onlyWinningMove(played(2)) !== moves[2]) return false;
  return explainHex(played(5), BUDGET)?.winner === 'first';
}

/** Undefined unless White is to move, just one move wins, and the win turns on one of the ideas. */
export function grade(position: HexPosition): Omit<Puzzle, 'position'> | undefined {
  const { board, next } = position.state;
  const proof = next === 'first' ? explainHex(position, BUDGET) : undefined;
  const key = proof?.winner === 'first' && proof.links.length > 0 && onlyWinningMove(position);
  if (!key) return undefined;
  const idea = startsLadder(position, key) ? 'ladder' : ideaOfProof(board, proof);
  return idea ? { idea, key } : undefined;
}

/** How many stones each player starts with. Every size is left within the perfect player's reach. */
const PAIRS: Record<number, [least: number, most: number]> = { 5: [2, 4], 6: [3, 7], 7: [7, 10] };
export const SIDES = Object.keys(PAIRS).map(Number);

const whiteToMove = (board: Board): Position<HexState> => ({
  game: hexGame(),
  state: hexSetUp(board, 'first'),
});

/** Stones for each colour that are sure to be there, and cells that stay empty. */
type Plan = Record<Seat | 'clear', number[]>;

const NO_PLAN: Plan = { first: [], second: [], clear: [] };

/**
 * Ladders seldom arise by chance. This sketches one: a white stone to start from, a black wall
 * with gaps to run under, and a white stone where it ends.
 */
function ladderPlan(side: number, random: Random): Plan {
  const step = random() < 0.5 ? 1 : -1;
  const length = between(3, side - 2, random);
  const spare = between(1, side - 1 - length, random);
  const rung = (side - 2) * side + (step > 0 ? spare : side - 1 - spare);
  const shift = step > 0 ? 0 : 1;
  const [block, start] = [rung + side - shift, rung - side + shift];
  const along = (from: number): number[] => indices(length).map((steps) => from + steps * step);
  const wall = along(start + step)
    .slice(0, -1)
    .filter(() => random() < 0.7);
  const escape = rung + length * step - side * between(0, 1, random);
  const turn = random() < 0.5 ? (cell: number): number => side * side - 1 - cell : Number;
  return {
    first: [start, escape].map(turn),
    second: [block - step, ...wall].map(turn),
    clear: [...along(rung), ...along(block)].map(turn),
  };
}

function scattered(side: number, plan: Plan, random: Random): Board {
  const empty = emptyBoard({ columns: side, rows: side });
  const pairs = Math.max(plan.second.length, between(...(PAIRS[side] as [number, number]), random));
  const taken = Object.values(plan).flat();
  const free = shuffled(empty.cells.keys(), random).filter((cell) => !taken.includes(cell));
  const fill = (board: Board, seat: Seat): Board =>
    [...plan[seat], ...free.splice(0, pairs - plan[seat].length)].reduce(
      (so, cell) => withStone(so, cell, seat),
      board,
    );
  return fill(fill(empty, 'first'), 'second');
}

/** Stones go in pairs, so that the position could still come from a game. */
function thinned(board: Board, puzzle: Omit<Puzzle, 'position'>): Board {
  for (const white of cellsOf(board, 'first')) {
    for (const black of cellsOf(board, 'second')) {
      const fewer = withStone(withStone(board, white, null), black, null);
      const graded = isWithinReach(fewer, false) ? grade(whiteToMove(fewer)) : undefined;
      if (graded?.key === puzzle.key && graded.idea === puzzle.idea) return thinned(fewer, puzzle);
    }
  }
  return board;
}

/** One try. Most seeds give nothing. */
export function tryForPuzzle(
  side: number,
  seed: number,
  isWanted: (idea: Puzzle['idea']) => boolean,
): Puzzle | undefined {
  const random = seeded(seed, side);
  const plan = isWanted('ladder') && seed % 2 === 0 ? ladderPlan(side, random) : NO_PLAN;
  const board = scattered(side, plan, random);
  const graded = chainOwner(board) ? undefined : grade(whiteToMove(board));
  if (!graded || !isWanted(graded.idea)) return undefined;
  return { position: formatPosition(whiteToMove(thinned(board, graded))), ...graded };
}
