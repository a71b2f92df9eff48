// Solves a position for a lesson or a worksheet, and words the answer for any game. It brings in
// every solver, so it is for the build and for workers.
import { expertAnswer } from '#advice/experts.ts';
import { STANDARD_BUDGET, type Answer } from '#engine/answer.ts';
import { nimSum } from '#engine/binary.ts';
import { after, formatPosition, partsOf, pilesOf, type Position } from '#engine/game.ts';
import { listed } from '#engine/words.ts';
import type { Commentary } from '#games/definition.ts';

const MOST_LISTED = 4;
// Whoever calls keeps positions small, so this soon ends, and no answer depends on a budget.
const TO_THE_END = { ...STANDARD_BUDGET, nodes: Infinity };

export function solve(position: Position): Answer {
  const found = expertAnswer(position, TO_THE_END);
  if (found.outcome !== 'unknown' && found.complete) return found;
  throw new Error(`The engine could not settle ${formatPosition(position)}.`);
}

/** The sizes of all the piles on the table, where every game is played on piles. */
export function sizesIn(position: Position): bigint[] {
  const piles = partsOf(position).map(pilesOf);
  return piles.every((sizes) => sizes !== undefined) ? piles.flat() : [];
}

/** A warning, where treating the piles as Nim's would misjudge a position. */
function sizeWarning(position: Position, wins: boolean): string {
  const sizes = sizesIn(position);
  if (sizes.length < 2 || (nimSum(sizes) !== 0n) === wins) return '';
  return ` The sizes have a nim-sum of ${nimSum(sizes)}, but it is the values that count.`;
}

/** For a game with no coach of its own. `knowsValues` is whether the reader has met them. */
export function generalCommentary(knowsValues: boolean): Commentary {
  const hasValue = ({ grundy }: Answer): boolean => knowsValues && typeof grundy === 'bigint';
  return {
    solution(position) {
      const found = solve(position);
      const { winningMoves: moves } = found;
      const orders = moves.map((move) => position.game.describe(position.state, move));
      const ways = moves.every((move) => /^[a-z]\d+$/.test(move))
        ? `, by ${listed(moves.toSorted(), 'or')}`
        : `${moves.length > MOST_LISTED ? ', in these ways among others' : ''}: ${orders.slice(0, MOST_LISTED).join('; or ')}`;
      const verdict =
        moves.length > 0
          ? `The player to move wins${ways}.`
          : 'No move forces a win for the player to move.';
      return hasValue(found) ? `${found.reason} ${verdict}` : verdict;
    },
    goodMove: (position, move) =>
      position.game.ending(after(position, move).state)
        ? 'That wins the game.'
        : 'From here you can win, whatever your opponent does.',
    wrongMove(position, move) {
      const left = after(position, move);
      const found = solve(left);
      const [reply] = found.winningMoves;
      const warning = hasValue(found) ? sizeWarning(left, true) : '';
      const value = hasValue(found)
        ? `That leaves a value of ${found.grundy}, not 0.${warning} `
        : '';
      const answer = reply
        ? `Your opponent can ${left.game.describe(left.state, reply)}, and go on to win.`
        : 'That does not force a win.';
      return { mistake: warning ? 'sizes' : 'answerable', text: value + answer, reply };
    },
    wrongWinner(position) {
      const found = solve(position);
      const wins = found.outcome === 'win';
      const warning = hasValue(found) ? sizeWarning(position, wins) : '';
      const text = wins
        ? 'Look for a move that leaves a losing position.'
        : 'Every move leaves a winning position.';
      return { mistake: warning ? 'sizes' : 'wrong-winner', text: text + warning };
    },
  };
}
