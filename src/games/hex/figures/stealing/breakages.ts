// Each assumption of the stealing proof removed in turn, and played until its step fails.
// This runs at build time, so the games come from the engine at no cost to the page.
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertAnswer, expertMove } from '#advice/experts.ts';
import type { HexView } from '#games/hex/view.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { after, formatPosition, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';
import { hexGame, hexSetUp, type HexState } from '#games/hex/rules.ts';
import { cellName, emptyBoard, emptyCells, parseCell } from '#games/hex/board.ts';
import {
  playPair,
  sameCell,
  scripted,
  type Pair,
  type Players,
  type Side,
} from '#games/hex/stealing.ts';
import { ASKERS, FACTS, GAMES, viewOf, whatHappened } from './narration.ts';

export type Scene = { readonly text: string } & (
  | { readonly views: Record<Side, HexView> }
  /** Positions in the notation, by the name to show over each. */
  | { readonly positions: Readonly<Record<string, string>> }
);

export interface Breakage {
  readonly name: string;
  readonly scenes: readonly Scene[];
  /** The fact that fails in the last scene. */
  readonly fails: (typeof FACTS)[keyof typeof FACTS];
  /** The same game, for the reader to try as the starter. */
  readonly game?: Match;
}

const at = (text: string): Position => unwrap(parsePosition(text));
const THREE = emptyBoard({ columns: 3, rows: 3 });

const cellOf = (name: string): number => unwrap(parseCell(THREE, name));

function pairScenes(
  script: readonly number[],
  say: (pair: Pair) => string | undefined,
  copy?: Players['copy'],
): Scene[] {
  const moments = playPair(3, { black: scripted(script), copy });
  return moments.flatMap((pair, index) => {
    if (!pair.last || pair.last.kind === 'black') return [];
    // One scene shows both the book's move and the Thief's answer.
    const before = moments[index - 1];
    const move = before?.last?.kind === 'black' ? before.last : undefined;
    const blacks = move
      ? `The book tells the ${ASKERS[move.on]} ${cellName(THREE, move.cell)}. `
      : '';
    return {
      text: blacks + (say(pair) ?? whatHappened(pair)),
      views: { a: viewOf(pair, 'a'), b: viewOf(pair, 'b') },
    };
  });
}

function noReflection(): Breakage {
  const say = ({ last, due }: Pair): string | undefined => {
    if (due.kind === 'over')
      return 'That joins left to right. The imagined copy runs left to right too, and those are not White’s sides.';
    return last?.kind === 'copy'
      ? `The Thief copies it to ${cellName(THREE, last.cell)} in the ${GAMES[last.on]}, without reflecting.`
      : undefined;
  };
  return {
    name: 'Copy without reflecting',
    scenes: pairScenes(['a2', 'a3', 'b2', 'b3', 'c2'].map(cellOf), say, sameCell),
    fails: FACTS.reflection,
  };
}

function oblong(): Breakage {
  const scene = (text: string, a: string, b: string): Scene => {
    const [boardA, boardB] = [a, b].map(
      (stones) => (at(`hex 3x4 ${stones}`).state as HexState).board,
    ) as [HexView['board'], HexView['board']];
    return { text, views: { a: { board: boardA, spare: 0 }, b: { board: boardB } } };
  };
  return {
    name: 'An oblong board',
    scenes: [
      scene(
        'With 3 columns and 4 rows, Black’s sides are the nearer pair. The Thief puts down a spare.',
        'first=a1',
        '',
      ),
      scene(
        'The Opponent plays b2, and the Thief imagines it on b2.',
        'first=a1 second=b2',
        'first=b2',
      ),
      scene(
        'The book tells the Thief c1, which becomes a3 in the real game.',
        'first=a1,a3 second=b2',
        'first=b2 second=c1',
      ),
      scene(
        'The Opponent plays b4. Its reflection is d2, and there is no column d.',
        'first=a1,a3 second=b2,b4',
        'first=b2 second=c1',
      ),
    ],
    fails: FACTS.reflection,
    game: newMatch('hex 3x4'),
  };
}

/** The shortest pair in which Black plays Reverse Hex perfectly on B, and the spare joins White's sides. */
function lineThroughTheSpare(): number[] {
  const lines: number[][] = [[]];
  for (const line of lines) {
    const { due, a, b } = playPair(3, { black: scripted(line) }).at(-1) as Pair;
    if (due.kind === 'over' && due.ending === 'spare') return line;
    if (due.kind !== 'black') continue;
    const onB = { game: hexGame({ misere: true }), state: hexSetUp(b, 'second') };
    const cells =
      due.on === 'a' ? emptyCells(a) : expertAnswer(onB, STANDARD_BUDGET).winningMoves.map(cellOf);
    lines.push(...cells.map((cell) => [...line, cell]));
  }
  throw new Error('The spare never hurts in Reverse Hex.');
}

function reverseHex(): Breakage {
  const say = (pair: Pair): string | undefined => {
    if (pair.due.kind === 'over')
      return 'That joins the Thief’s sides through the spare, and so loses. In the imagined game, the same stones are safe.';
    return pair.last?.kind === 'spare'
      ? 'In Reverse Hex, joining your own sides loses. Here the book really exists, and the Thief will follow it, after a spare.'
      : undefined;
  };
  return {
    name: 'Reverse Hex',
    scenes: pairScenes(lineThroughTheSpare(), say),
    fails: FACTS.spare,
    game: newMatch('hex misere 3'),
  };
}

function equalPiles(): Breakage {
  const scene = (text: string, real: string, imagined: string): Scene => ({
    text,
    positions: { Real: real, Imagined: imagined },
  });
  return {
    name: 'Nim 2-2',
    scenes: [
      scene(
        'The second player wins 2-2 by copying. The Thief starts, and tries to steal that strategy.',
        '2 2',
        '2 2',
      ),
      scene(
        'The Thief takes one match as a spare move, and imagines that nothing has happened.',
        '1 2',
        '2 2',
      ),
      scene('The Opponent takes one from pile 2.', '1 1', '2 1'),
      scene(
        'Copying says: take one from pile 1. The spare move did that, so the Thief makes a new one.',
        '0 1',
        '1 1',
      ),
      scene(
        'The Opponent takes the last match. In the imagined game, the Thief was about to win.',
        '0 0',
        '1 0',
      ),
    ],
    fails: FACTS.spare,
    game: newMatch('nim 2 2'),
  };
}

/** Best play by both sides, from a position to the end. */
function bestPlay(text: string, sides: [string, string], ending: string): Scene[] {
  const scenes: Scene[] = [];
  for (let position = at(text); !position.game.ending(position.state);) {
    const { move } = expertMove(position, 'perfect', STANDARD_BUDGET);
    position = after(position, move);
    const last = position.game.ending(position.state) ? ` ${ending}` : '';
    scenes.push({
      text: `${sides[scenes.length % 2]} plays ${move}.${last}`,
      positions: { 'Best play': formatPosition(position) },
    });
  }
  return scenes;
}

function ticTacToe(): Breakage {
  const ending =
    'A draw. Stealing still shows that O cannot force a win, but that does not make X the winner.';
  return {
    name: 'Tic-tac-toe',
    scenes: bestPlay('tictactoe', ['X', 'O'], ending),
    fails: FACTS.noDraws,
    game: newMatch('tictactoe'),
  };
}

function swapRule(): Breakage {
  const scene = (text: string, moves: string): Scene => ({
    text,
    positions: { 'With the swap rule': `hex:swap 3 ${moves}` },
  });
  return {
    name: 'The swap rule',
    scenes: [
      scene(
        'The swap rule gives Black one extra choice: instead of replying to White’s first stone, Black may reflect it and make it black. The Thief puts a spare on b2.',
        'b2',
      ),
      scene(
        'The Opponent swaps. The spare is now black, and the Thief has no stone at all.',
        'b2 swap',
      ),
      ...bestPlay(
        'hex:swap 3 b2 swap',
        ['The Thief', 'The Opponent'],
        'That wins, with the Thief’s own spare. A weak spare is no cure, since the Opponent would not swap it.',
      ),
    ],
    fails: FACTS.spare,
    game: newMatch('hex:swap 3'),
  };
}

export function breakages(): Breakage[] {
  return [noReflection(), oblong(), reverseHex(), equalPiles(), ticTacToe(), swapRule()];
}
