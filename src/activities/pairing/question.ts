// Makes sure, when the site is built, that the author's position has a winning pairing.
import type { Position } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { cellName, emptyCells } from '#games/hex/board.ts';
import { afterSteps, findPairing, pairName, readPairs, type CellPair } from '#games/hex/pairing.ts';
import { hexGame, type HexState } from '#games/hex/rules.ts';
import { MOST_EMPTY_CELLS, verdictOn, type Question } from './model.ts';

const MOST_STEPS = 300_000;

function searched({ board, next }: HexState): Result<CellPair[]> {
  const found = findPairing(board, next, afterSteps(MOST_STEPS));
  if (found === 'none') return fail('No pairing wins this for the player who is not to move.');
  if (found !== 'unknown') return ok(found);
  return fail('No winning pairing was found in time. Give one, as example="b1-c1 a3-b3".');
}

export function pairingQuestion(
  { game, state }: Position<HexState>,
  example?: string,
): Result<Question> {
  const { board, next: attacker, joined } = state;
  if (game !== hexGame()) return fail('A pairing is for ordinary Hex, with no swap rule.');
  if (joined) return fail('This game is already over.');
  if (emptyCells(board).length > MOST_EMPTY_CELLS)
    return fail(`This exercise has room for ${MOST_EMPTY_CELLS} empty cells.`);

  const read = example === undefined ? searched(state) : readPairs(board, example);
  if (!read.ok) return read;
  const pairs = read.value.map((pair) => pairName(board, pair));
  const question = { board, attacker, example: pairs };
  const found = verdictOn(question, { pairs });
  if (found.verdict !== 'refuted')
    return found.verdict === 'proved' ? ok(question) : fail('The example is too slow to check.');
  const attack = found.attack.map((cell) => cellName(board, cell));
  return fail(`The example does not win: ${listed(attack)} cut it.`);
}
