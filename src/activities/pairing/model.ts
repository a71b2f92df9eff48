// Draw a Hex strategy by pairing cells. It is checked against every reply at once.
import * as v from 'valibot';
import { firstTrue } from '#engine/mistakes.ts';
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { cellName, withStone, type Board } from '#games/hex/board.ts';
import {
  afterSteps,
  checkPairing,
  partnerOf,
  readPairs,
  type CellPair,
  type PairingVerdict,
} from '#games/hex/pairing.ts';
import { notationOf } from '#games/hex/rules.ts';
import { COLOURS } from '#games/hex/view.ts';
import { responseSchema, VERSION, type Activity, type Response } from '../activity.ts';

/** Each pair needs a letter, and the check must take only a moment. */
export const MOST_EMPTY_CELLS = 42;
const MOST_STEPS = 100_000;

export interface Question {
  readonly board: Board;
  /** The player to move. The student holds the other colour. */
  readonly attacker: Seat;
  readonly example: readonly string[];
}

export interface Pairing extends Response {
  /** Such as "b1-c1". */
  readonly pairs: readonly string[];
  readonly checked: boolean;
  /** The cells of the attack that the student has played out. */
  readonly played: readonly number[];
}

export const pairsOf = ({ board }: Question, { pairs }: Pick<Pairing, 'pairs'>): CellPair[] =>
  unwrap(readPairs(board, pairs.join(' ')));

export function verdictOn(question: Question, response: Pick<Pairing, 'pairs'>): PairingVerdict {
  const { board, attacker } = question;
  return checkPairing(board, attacker, pairsOf(question, response), afterSteps(MOST_STEPS));
}

export function attackOn(question: Question, response: Pairing): readonly number[] {
  const found = response.checked ? verdictOn(question, response) : undefined;
  return found?.verdict === 'refuted' ? found.attack : [];
}

/** The board once the attack so far has been played, and answered by the pairs. */
export function playedOut(question: Question, response: Pairing): Board {
  const pairs = pairsOf(question, response);
  return response.played.reduce((board, cell) => {
    const attacked = withStone(board, cell, question.attacker);
    const answer = partnerOf(pairs, cell);
    return answer === undefined
      ? attacked
      : withStone(attacked, answer, otherSeat(question.attacker));
  }, question.board);
}

function fits(question: Question, response: Pairing): boolean {
  const { pairs, played } = response;
  if (!readPairs(question.board, pairs.join(' ')).ok) return false;
  const attack = attackOn(question, response);
  return new Set(played).size === played.length && played.every((cell) => attack.includes(cell));
}

export const activity: Activity<Question, Pairing> = {
  blank: () => ({ version: VERSION, pairs: [], checked: false, played: [] }),
  schema: (question) =>
    responseSchema<Pairing>(
      {
        pairs: v.array(v.pipe(v.string(), v.regex(/^[a-z]\d+-[a-z]\d+$/))),
        checked: v.boolean(),
        played: v.array(v.number()),
      },
      (response) => fits(question, response),
    ),
  grade(question, response) {
    if (!response.checked) return undefined;
    const found = verdictOn(question, response);
    const attacker = COLOURS[question.attacker];
    if (found.verdict !== 'refuted') {
      return found.verdict === 'unknown'
        ? { verdict: 'unknown', text: 'These pairs have too many attacks to check here.' }
        : {
            verdict: 'right',
            text: `Proved: this wins against every defence. Any chain for ${attacker} needs both cells of some pair, and you always get one of them.`,
          };
    }
    const pairs = pairsOf(question, response);
    const { attack } = found;
    const single = attack.filter((cell) => partnerOf(pairs, cell) === undefined);
    const names = (cells: readonly number[]): string =>
      listed(cells.map((cell) => cellName(question.board, cell)));
    const cut = `${attacker} cuts through with ${names(attack)}.`;
    // prettier-ignore
    const mistake = firstTrue([
      ['unguarded', single.length === attack.length, `${cut} No pair guards that way.`],
      ['wrong-partners', true,
        `${cut} No two of those are partners, so your answers all land elsewhere.`],
    ]);
    return { verdict: 'wrong', ...mistake };
  },
  describe: (_question, { pairs, checked }) =>
    pairs.length > 0 ? `Paired ${listed(pairs)}` : checked ? 'No pairs' : '',
  solution: ({ example }) => `One winning pairing is ${listed(example)}.`,
  positions: ({ board, attacker }) => [notationOf(board, attacker)],
};
