// Nim's own words for the exercises: the likely slip behind a wrong answer, and the solution.
import { columnsFor, holds, largest, nimSum, topPower, total } from '#engine/binary.ts';
import { after, type Move, type Position } from '#engine/game.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { firstTrue, type Mistake } from '#engine/mistakes.ts';
import { unwrap } from '#engine/result.ts';
import { capitalised, listed } from '#engine/words.ts';
import type { Coach, Voice } from '../definition.ts';
import { dashed, parseTake, type Piles } from '../common/piles.ts';
import { BUNDLE_CAPACITY, TABLE_CAPACITY } from './capacity.ts';
import { countBigPiles } from './rules.ts';
import { balanceOf, winningTakes } from './wording.ts';

function wrongWinner(position: Position<Piles>, voice: Voice): Mistake {
  const piles = position.state
    .filter((size) => size > 0n)
    .sort((one, other) => Number(one - other));
  const [least = 0n, middle = 0n, most] = piles;
  const [isMisere, bigPiles] = [position.game.isMisere === true, countBigPiles(piles)];
  const loses = nimSum(piles) === 0n;
  const areInPairs = piles.every((size, index) => size === piles[index ^ 1]);
  const carrying = voice === 'moves' ? '' : ' Ordinary addition carries, and pairing does not.';
  // prettier-ignore
  return firstTrue([
    ['normal-play', isMisere && bigPiles === 0,
      'That would be right if the last match won. Here it loses: count who has to take it.'],
    ['one-big-pile', isMisere && bigPiles === 1,
      'With exactly one big pile, the player to move decides how many single matches are left.'],
    ['turned-round', isMisere,
      'You may have turned the normal answer round. With two or more big piles, both rules give the same winner.'],
    ['singles', bigPiles === 0,
      'Every turn here takes exactly one match, so count who gets the last one.'],
    ['miscounted', loses && voice === 'nim-sum',
      'Did you carry, or miscount a column? A column gives 1 only if it holds an odd number of 1s.'],
    ['miscounted', loses && voice === 'bundles',
      'Bundle every pile again, and count each size. Is any bundle really left over?'],
    ['copying', areInPairs,
      'Moving first feels like an advantage, but ask what happens if your opponent copies you.'],
    ['many-moves', loses,
      'Having many moves is not enough. You need one that your opponent cannot answer.'],
    ['added', piles.length === 3 && least + middle === most,
      `It is true that ${least} + ${middle} = ${most}, but that does not make a position lose.${carrying}`],
    ['equal-piles', new Set(piles).size < piles.length,
      'Two equal piles cancel each other, but look at what is left besides them.'],
    ['even-total', total(piles) % 2n === 0n,
      'Did you count the matches? An even total does not make a position lose.'],
    ['missed-move', voice === 'moves', 'Most moves here do lose, but one good move is enough.'],
    ['missed-column', true, 'Check each column again. A single odd column is enough for a win.'],
  ]);
}

function wrongMove(position: Position<Piles>, move: Move, voice: Voice): Mistake {
  const { game, state: piles } = position;
  if (winningTakes(position).length === 0) {
    const { mistake, text } = wrongWinner(position, voice);
    return { mistake, text: `Before choosing a move, check that one can win. ${text}` };
  }
  const left = after(position, move);
  const [reply] = winningTakes(left);
  const punishment = reply
    ? `Your opponent can ${game.describe(left.state, reply)}, leaving you ${dashed(after(left, reply).state)}, and go on to win.`
    : 'You took the last match, and it loses.';
  const isEnding = game.isMisere === true && countBigPiles(piles) < 2;

  const { pile, amount } = unwrap(parseTake(move));
  const [size, sum] = [piles[pile] as bigint, nimSum(piles)];
  const [name, top] = [`pile ${pile + 1}`, topPower(sum)];
  const balance =
    voice === 'moves' ? '' : `${capitalised(balanceOf(left.state, voice))} after your move.`;
  // prettier-ignore
  return firstTrue([
    ['normal-play', isEnding && nimSum(left.state) === 0n,
      `That is the move for normal play, but here the last match loses. ${punishment}`],
    ['big-pile-left', isEnding, `Aim to leave only single matches. ${punishment}`],
    ['gave-the-ending', game.isMisere === true && countBigPiles(left.state) === 1,
      `That leaves exactly one big pile, which hands over the ending. ${punishment}`],
    ['answerable', voice === 'moves',
      `Ask what you would hate to face yourself, and leave that. ${punishment}`],
    ['took-the-nim-sum', amount === sum && voice === 'nim-sum',
      `You took as many as the nim-sum, ${sum}. The nim-sum says which digits to flip, not how many matches to take. ${balance}`],
    ['took-the-nim-sum', amount === sum,
      `You took as many as the unpaired sizes add up to, but ${name} does not hold all those bundles. ${balance}`],
    ['pile-too-small', size < top,
      `${capitalised(name)} is too small for a bundle of ${top}, so no move there can mend the ${top}s. ${balance}`],
    ['wrong-pile', !holds(size, top),
      `${capitalised(name)} has no bundle of ${top}. It can gain one only by losing a larger bundle, and the larger sizes were paired already. ${balance}`],
    ['took-what-to-leave', amount === (size ^ sum),
      `Right pile, but ${amount} is how many to leave, not how many to take. ${balance}`],
    ['top-column-only', amount === top,
      `That mends the ${top}s, but the smaller columns need mending in the same move. ${balance}`],
    ['wrong-amount', true,
      `Right pile, wrong amount. Work out what the pile must become, then subtract. ${balance}`],
  ]);
}

/** Who wins and by which moves, in no later words than the lesson has taught. */
function solution(position: Position<Piles>, voice: Voice): string {
  const { game, state } = position;
  const moves = winningTakes(position).map(
    (move) => `${game.describe(state, move)} (leaving ${dashed(after(position, move).state)})`,
  );
  const verdict =
    moves.length > 0
      ? `The player to move wins: ${listed(moves, 'or')}.`
      : 'No move wins, so it is better to go second.';
  if (game.ending(state)) return 'No match is left, so there is no game to play.';
  if (voice === 'moves') return verdict;
  return game.isMisere
    ? `${game.theory?.reason(state)} ${verdict}`
    : `${capitalised(balanceOf(state, voice))}. ${verdict}`;
}

/** How often a drill is made a losing position, which chance alone would seldom do. */
const LOSING_SHARE = 0.4;
const MISERE_ENDING_SHARE = 0.5;

/** A position as large as the model, and not the same game as the one just asked. */
function freshPosition(model: Position<Piles>, current: Piles, random: Random): Position<Piles> {
  const { game } = model;
  const most = Math.max(7, 2 ** columnsFor(largest(model.state)).length - 1);
  for (;;) {
    const isEnding = game.isMisere && random() < MISERE_ENDING_SHARE;
    const state = (isEnding ? misereEnding : anyPiles)(model.state.length, most, random);
    if (game.key(state) !== game.key(current)) return { game, state };
  }
}

function anyPiles(length: number, most: number, random: Random): Piles {
  const shouldLose = length > 1 && random() < LOSING_SHARE;
  for (;;) {
    const others = Array.from({ length: length - 1 }, () => BigInt(between(1, most, random)));
    const last = shouldLose ? nimSum(others) : BigInt(between(1, most, random));
    if (last > 0n) return [...others, last];
  }
}

function misereEnding(length: number, most: number, random: Random): Piles {
  const singles = Array.from({ length: between(length - 1, length, random) }, () => 1n).slice(0, 5);
  const last = random() < 0.5 ? 1 : between(2, most, random);
  return shuffled([...singles, BigInt(last)], random);
}

export const coach: Coach<Piles> = {
  limits: { question: BUNDLE_CAPACITY, game: TABLE_CAPACITY },
  another: freshPosition,
  solution,
  wrongWinner,
  wrongMove,
  goodMove: (position, move) =>
    `That leaves ${dashed(after(position, move).state)}, and from there your opponent cannot force a win.`,
};
