// A reader's strategy in Black's seat, on both boards of the stealing laboratory.
import { unwrap } from '#engine/result.ts';
import { hexGame, hexSetUp, LAB_SIDES } from '#games/hex/rules.ts';
import { cellName, chainOwner, parseCell, withStone, type Board } from '#games/hex/board.ts';
import { playPair, type Pair, type Step, type Strategy } from '#games/hex/stealing.ts';
import type { Emit } from '../outputs.ts';
import { functionOfAState } from './given.ts';
import { showingFaults } from './checks.ts';
import { askStrategy, NOT_A_LOSS } from './strategy.ts';

type Winner = 'white' | 'black' | null;

function winnerOn(board: Board): Winner {
  const owner = chainOwner(board);
  return owner ? (owner === 'first' ? 'white' : 'black') : null;
}

export function steal(emit: Emit, given: unknown, size: unknown = 3): { a: Winner; b: Winner } {
  const strategy = functionOfAState(given, 'The strategy');
  const side = size as number;
  if (!Number.isInteger(side) || side < LAB_SIDES.least || side > LAB_SIDES.most) {
    throw new Error(`The boards’ size is a number from ${LAB_SIDES.least} to ${LAB_SIDES.most}.`);
  }
  const cells: string[] = [];
  const black: Strategy = (board, { last }) => {
    // Black always answers a white stone on the same board, and may want to know which.
    const { cell, on } = last as Step;
    const game = hexGame();
    const before = hexSetUp(withStone(board, cell, null), 'first');
    const position = { game, state: unwrap(game.play(before, cellName(board, cell))) };
    const where = `That is the ${on === 'a' ? 'real' : 'imagined'} game. ${NOT_A_LOSS}`;
    const move = showingFaults(emit, position, where, () => askStrategy(strategy, position));
    cells.push(move);
    return unwrap(parseCell(board, move));
  };

  const moments = playPair(side, { black });
  const end = moments.at(-1) as Pair;
  const winners = { a: winnerOn(end.a), b: winnerOn(end.b) };
  const text = `Your strategy loses the ${winners.a === 'white' ? 'real' : 'imagined'} game, to a Thief who only copies it.`;
  emit({ kind: 'report', tone: 'note', text });
  emit({ kind: 'stealing', run: { side, black: cells, spares: [], cursor: moments.length - 1 } });
  return winners;
}
