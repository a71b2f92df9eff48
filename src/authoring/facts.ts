import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertAnswer } from '#advice/experts.ts';
import { shortName } from '#gameplay/commentary.ts';
import { total } from '#engine/binary.ts';
import { after, formatPosition, pilesOf, type Move, type Position } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { withCommas } from '#engine/words.ts';
import { parsePosition } from '#games/notation.ts';
import { parseSize } from '#games/common/pileNotation.ts';
import { countDrawsOnSquares } from '#games/hex/squares.ts';
import { sequenceFacts } from './sequenceFacts.ts';

type Fact = (text: string) => Result<string>;

function ofPosition(find: (position: Position) => Result<string | bigint | number>): Fact {
  return (text) => {
    const position = parsePosition(text);
    const found = position.ok ? find(position.value) : position;
    return found.ok ? ok(String(found.value)) : found;
  };
}

function ofWinningMoves(
  find: (position: Position, moves: readonly Move[]) => Result<string | number>,
): Fact {
  return ofPosition((position) => {
    const { winningMoves, complete, reason } = expertAnswer(position, STANDARD_BUDGET);
    return complete ? find(position, winningMoves) : fail(`It could not be settled. ${reason}`);
  });
}

function ofOnlyMove(say: (position: Position, move: Move) => string): Fact {
  return ofWinningMoves((position, moves) => {
    const [move] = moves;
    if (move && moves.length === 1) return ok(say(position, move));
    return fail(`This needs exactly one winning move, and there are ${moves.length}.`);
  });
}

function ofSide(count: (side: number) => number): Fact {
  return (text) =>
    /^[1-4]$/.test(text)
      ? ok(withCommas(count(Number(text))))
      : fail('Give the side of a board, from 1 to 4.');
}

/** What `<Fact name="…" />` prints, by name. */
export const facts = {
  nimSum: ofPosition(({ game, state }) =>
    game.theory?.grundy ? ok(game.theory.grundy(state)) : fail('A nim-sum needs normal play.'),
  ),
  matches: ofPosition((position) =>
    position.game.onlyTakes ? ok(total(pilesOf(position) ?? [])) : fail('Only piles have matches.'),
  ),
  moves: ofPosition(({ game, state }) => ok(game.countMoves(state))),
  winningMoves: ofWinningMoves((_position, moves) => ok(moves.length)),
  winningMove: ofOnlyMove(({ game, state }, move) => game.describe(state, move)),
  leaves: ofOnlyMove(
    (position, move) => shortName(after(position, move)) ?? formatPosition(after(position, move)),
  ),
  value: ofPosition((position) => {
    const { grundy, reason } = expertAnswer(position, STANDARD_BUDGET);
    if (grundy === undefined) return fail('Only an impartial game under normal play has a value.');
    return grundy === null ? fail(`Its value is out of reach. ${reason}`) : ok(grundy);
  }),
  ...sequenceFacts,
  colourings: ofSide((side) => 2 ** (side * side)),
  drawsOnSquares: ofSide((side) => countDrawsOnSquares({ columns: side, rows: side })),
  binary: (text) => {
    const number = parseSize(text);
    return number.ok ? ok(number.value.toString(2)) : number;
  },
} satisfies Record<string, Fact>;
