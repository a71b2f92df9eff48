import { COLOURS } from '#games/hex/view.ts';
import { after, letterOf, type Move, type Position } from '#engine/game.ts';
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import type { HexState } from '#games/hex/rules.ts';
import { cellName, parseCell, winningChain } from '#games/hex/board.ts';
import type { HexPuzzle } from '../problem.ts';
import type { Question } from '../question.ts';
import { solve } from '../solve.ts';

export function findChain({ state: { board, joined } }: Position<HexState>): Question {
  const chain = winningChain(board, joined as Seat) ?? [];
  const names = chain.map((cell) => cellName(board, cell));
  return {
    ask: 'This board is full. Who has a chain? Draw it.',
    picture: { hex: { board } },
    room: 1,
    key: {
      answer: `${COLOURS[joined as Seat]}.`,
      working: [`A shortest chain is ${names.join(', ')}.`],
      picture: { hex: { board, chain } },
    },
  };
}

export function findCell(position: Position<HexState>, bridges: HexPuzzle['bridges']): Question {
  const { board, next } = position.state;
  const [mover, opponent] = [COLOURS[next], COLOURS[otherSeat(next)]];
  const [move] = solve(position).winningMoves as [Move];
  const pairs = bridges.map((pair) => pair.map((cell) => cellName(board, cell)).join(' and '));
  const notes = Object.fromEntries(
    bridges.flatMap((pair, index) => pair.map((cell) => [cell, letterOf(index)])),
  );
  const last = unwrap(parseCell(board, move));
  return {
    ask: `${mover} is to move, and just one cell wins. Find it, and mark the bridges that make it safe.`,
    picture: { hex: { board } },
    room: 1,
    key: {
      answer: `Play ${move}.`,
      working: [
        `${mover} then needs just one cell of ${pairs.length > 1 ? 'each pair' : 'this pair'}: ${pairs.join('; ')}. If ${opponent} takes one, ${mover} takes the other.`,
        'The solver finds that every other move loses.',
      ],
      picture: { hex: { board: after(position, move).state.board, last, notes } },
    },
  };
}
