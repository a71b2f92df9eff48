// Decides whether a position is a puzzle, and which idea it needs, from the solver's proofs alone.
import { explainHex, judgeHexMoves } from '#games/hex/analysis.ts';
import { after, type Move, type Position } from '#engine/game.ts';
import type { Budget } from '#engine/search.ts';
import type { HexState } from '#games/hex/rules.ts';
import { rowOf, type Board } from '#games/hex/board.ts';
import type { Explanation, Link } from '#games/hex/solver/explanation.ts';
import { ladderFrom } from './ladder.ts';
import type { Idea, Puzzle } from './puzzle.ts';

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
