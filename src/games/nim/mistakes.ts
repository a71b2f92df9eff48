// Names the likely slip behind a wrong answer. The engine has already found the answer wrong.
import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { holds, largest, nimSum, powersIn, topPower, total } from '#engine/binary.ts';
import { after, ruleOf, type Move, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { capitalised, listed } from '#engine/words.ts';
import { countBigPiles, nim } from './rules.ts';
import { dashed, parseTake, type Piles } from '../common/piles.ts';
import type { Voice } from './voice.ts';
import { asBundles, balanceOf } from './wording.ts';

const isMisere = (position: Position): boolean => ruleOf(position) === 'misere';

/** For a reader who named the wrong winner. */
export function outcomeMistake(position: Position<Piles>, voice: Voice): string {
  const piles = position.state.filter((size) => size > 0n);
  const wins = answer(position, STANDARD_BUDGET).outcome === 'win';

  if (countBigPiles(piles) === 0) {
    return isMisere(position)
      ? 'That would be right if the last match won. Here it loses: count who has to take it.'
      : 'Every turn here takes exactly one match, so count who gets the last one.';
  }
  if (isMisere(position) && countBigPiles(piles) > 1) {
    return 'You may have turned the normal answer round. With two or more big piles, both rules give the same winner.';
  }
  if (isMisere(position))
    return 'With exactly one big pile, the player to move decides how many single matches are left.';
  return wins ? whyItLookedLost(piles, voice) : whyItLookedWon(piles, voice);
}

function whyItLookedWon(piles: Piles, voice: Voice): string {
  if (voice === 'nim-sum')
    return 'Did you carry, or miscount a column? A column gives 1 only if it holds an odd number of 1s.';
  if (voice === 'bundles')
    return 'Bundle every pile again, and count each size. Is any bundle really left over?';
  return new Set(piles).size * 2 <= piles.length
    ? 'Moving first feels like an advantage, but ask what happens if your opponent copies you.'
    : 'Having many moves is not enough. You need one that your opponent cannot answer.';
}

function whyItLookedLost(piles: Piles, voice: Voice): string {
  const [least = 0n, middle = 0n, most] = piles.toSorted((one, other) => Number(one - other));
  if (piles.length === 3 && least + middle === most) {
    const aside = voice === 'moves' ? '' : ' Ordinary addition carries, and pairing does not.';
    return `It is true that ${least} + ${middle} = ${most}, but that does not make a position lose.${aside}`;
  }
  if (new Set(piles).size < piles.length)
    return 'Two equal piles cancel each other, but look at what is left besides them.';
  if (total(piles) % 2n === 0n)
    return 'Did you count the matches? An even total does not make a position lose.';
  return voice === 'moves'
    ? 'Most moves here do lose, but one good move is enough.'
    : 'Check each column again. A single odd column is enough for a win.';
}

/** For a move that does not win, in a position where another one does. */
export function moveMistake(position: Position<Piles>, move: Move, voice: Voice): string {
  const left = after(position, move);
  const { winningMoves } = answer(left, STANDARD_BUDGET);
  const [reply] = winningMoves;
  const punishment = reply
    ? `Your opponent can ${left.game.describe(left.state, reply)}, leaving you ${dashed(after(left, reply).state)}, and go on to win.`
    : 'You took the last match, and it loses.';

  if (isMisere(position) && countBigPiles(position.state) < 2) {
    const asNormal = answer({ ...left, game: nim }, STANDARD_BUDGET).outcome === 'loss';
    const slip = asNormal
      ? 'That is the move for normal play, but here the last match loses.'
      : 'Aim to leave only single matches.';
    return `${slip} ${punishment}`;
  }
  if (isMisere(position) && countBigPiles(left.state) === 1) {
    return `That leaves exactly one big pile, which hands over the ending. ${punishment}`;
  }
  if (voice === 'moves')
    return `Ask what you would hate to face yourself, and leave that. ${punishment}`;
  return `${balanceSlip(position.state, move, voice)} ${capitalised(balanceOf(left.state, voice))} after your move.`;
}

function balanceSlip(piles: Piles, move: Move, voice: Voice): string {
  const { pile, amount } = unwrap(parseTake(move));
  const size = piles[pile] as bigint;
  const sum = nimSum(piles);
  const top = topPower(sum);
  if (amount === sum) {
    return voice === 'nim-sum'
      ? `You took as many as the nim-sum, ${sum}. The nim-sum says which digits to flip, not how many matches to take.`
      : `You took as many as the unpaired sizes add up to, but pile ${pile + 1} does not hold all those bundles.`;
  }
  if (!holds(size, top))
    return `Pile ${pile + 1} has no bundle of ${top}, so no move there can mend the ${top}s.`;
  if (amount === (size ^ sum))
    return `Right pile, but ${amount} is how many to leave, not how many to take.`;
  if (amount === top)
    return `That mends the ${top}s, but the smaller columns need mending in the same move.`;
  return 'Right pile, wrong amount. Work out what the pile must become, then subtract.';
}

export function nimSumMistake(piles: Piles, given: bigint): string {
  const sum = nimSum(piles);
  if (given === total(piles))
    return 'That is the ordinary sum: you carried. In a nim-sum, two 1s in a column cancel.';
  if (String(given) === sum.toString(2))
    return 'Those are the right binary digits. Now turn them back into an ordinary number.';
  if (given === piles.reduce((any, size) => any | size, 0n)) {
    return 'You wrote 1 wherever a column has a 1. A column with an even number of 1s gives 0.';
  }
  if (topPower(given) > largest(piles)) {
    return `None of these numbers has a bundle as large as ${topPower(given)}, so the nim-sum cannot have one.`;
  }
  const wrong = powersIn(given ^ sum);
  if (wrong.length > 2)
    return 'Write each number in binary, line up the columns, and count the 1s in each.';
  return `Count the 1s again in the column of ${listed(
    wrong.map((power) => `${power}s`),
    'and of',
  )}.`;
}

/** `digits` holds only 0s and 1s. */
export function binaryMistake(number: bigint, digits: string): string {
  const right = number.toString(2);
  const value = BigInt(`0b${digits}`);
  const reading = powersIn(value).length > 1 ? `${asBundles(value)} = ${value}` : value;
  if (digits === [...right].reverse().join(''))
    return `That is backwards, and reads as ${reading}. The largest bundle goes on the left.`;
  if (digits.length < right.length && digits.replaceAll('0', '') === right.replaceAll('0', '')) {
    return `That reads as ${reading}. Each size that you do not use still needs a 0 to hold its place.`;
  }
  return `That reads as ${reading}, not ${number}. Start with the largest bundle that fits.`;
}
