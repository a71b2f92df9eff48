// Writes a worked example for any position, as a teacher would talk through it.
import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { chooseMove } from '#engine/opponents.ts';
import { columnsFor, largest, nimSum, powersIn, topPower } from '#engine/binary.ts';
import { after, ruleOf, type Move, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { capitalised, count, listed } from '#engine/words.ts';
import { countBigPiles, countSingles } from './rules.ts';
import { dashed, parseTake, type Piles } from '../common/piles.ts';
import type { Voice } from '../definition.ts';
import { asBundles, balanceOf, pilesHolding, winningTakes } from './wording.ts';

export interface WorkedStep {
  readonly text: string;
  /** The moves played so far. The reader has the first. */
  readonly moves: readonly Move[];
  /** How many piles are in bundles, from the top. */
  readonly bundled: number;
  readonly pile?: number;
  readonly power?: bigint;
  /** The move about to be made. */
  readonly next?: Move;
}

type Telling = Exclude<Voice, 'moves'>;

export function workedSteps(position: Position<Piles>, voice: Voice): WorkedStep[] {
  const { game, state: piles } = position;
  if (game.ending(piles)) return [loose(answer(position, STANDARD_BUDGET).reason)];

  const isMisere = ruleOf(position) === 'misere';
  const opening = `It is your move in ${dashed(piles)}. Can you force a win?`;
  if (isMisere && countBigPiles(piles) < 2) return [loose(opening), ...misereEnding(position)];

  const telling = voice === 'nim-sum' ? voice : 'bundles';
  const note =
    ' The last match loses, but at least two piles have more than one match, so begin as usual.';
  return [
    loose(isMisere ? opening + note : opening),
    ...bundling(piles, telling),
    ...(nimSum(piles) === 0n ? noGoodMove(position, telling) : mending(position, telling)),
  ];
}

function loose(text: string, more: Partial<WorkedStep> = {}): WorkedStep {
  return { text, moves: [], bundled: 0, ...more };
}

function tied(piles: Piles, text: string, more: Partial<WorkedStep> = {}): WorkedStep {
  return { text, moves: [], bundled: piles.length, ...more };
}

function bundling(piles: Piles, telling: Telling): WorkedStep[] {
  const balance = capitalised(balanceOf(piles, telling));
  if (telling === 'nim-sum') {
    return [tied(piles, `Write the piles in binary and find the odd columns. ${balance}.`)];
  }
  const tally = columnsFor(largest(piles)).map(
    (power) => `${count(pilesHolding(piles, power).length, 'bundle')} of ${power}`,
  );
  return [
    ...piles.map((size, pile) => loose(bundlingOf(size, pile), { bundled: pile + 1, pile })),
    tied(piles, `Count down each column: ${listed(tally)}. ${balance}.`),
  ];
}

function bundlingOf(size: bigint, pile: number): string {
  if (size === 0n) return `Pile ${pile + 1} is empty, so it has no bundles.`;
  if (powersIn(size).length === 1) return `Pile ${pile + 1} is a single bundle of ${size}.`;
  return `Bundle pile ${pile + 1}, largest first: ${size} = ${asBundles(size)}.`;
}

function mending(position: Position<Piles>, telling: Telling): WorkedStep[] {
  const { game, state: piles } = position;
  const moves = winningTakes(position);
  const move = moves.at(-1) as Move;
  const { pile, amount } = unwrap(parseTake(move));
  const left = after(position, move).state;
  const [size, target] = [piles[pile], left[pile]] as [bigint, bigint];
  const sum = nimSum(piles);
  const power = topPower(sum);

  const holders = pilesHolding(piles, power).map((index) => index + 1);
  const largestOdd =
    telling === 'nim-sum'
      ? `With s = ${sum}, the leftmost odd column is the ${power}s.`
      : `The largest size that does not pair up is ${power}.`;
  const choice =
    holders.length === 1
      ? `Only pile ${pile + 1} has a bundle of ${power}, so the move must be made there.`
      : `Piles ${listed(holders)} each have a bundle of ${power}, and any of them will do. We use pile ${pile + 1}.`;

  const [lost, gained] = [powersIn(sum & size), powersIn(sum & target)];
  const gain =
    gained.length > 0
      ? `, and gain ${gained.length > 1 ? 'bundles' : 'a bundle'} of ${listed(gained)}`
      : '';
  const rebuild =
    telling === 'nim-sum'
      ? `Flip that pile’s digit in every odd column, so ${size.toString(2)} becomes ${target.toString(2).padStart(size.toString(2).length, '0')}. That is h ⊕ s = ${size} ⊕ ${sum} = ${target}. Its ${power} has gone, so the pile is smaller.`
      : `To pair everything, pile ${pile + 1} must lose its ${listed(lost)}${gain}. That makes it a pile of ${target}.`;

  const others = moves.slice(0, -1).map((other) => game.describe(piles, other));
  const also =
    others.length > 0 ? `You could also ${listed(others, 'or')}.` : 'No other move does that.';
  return [
    tied(piles, `${largestOdd} ${choice}${telling === 'nim-sum' ? ` So h = ${size}.` : ''}`, {
      pile,
      power,
    }),
    tied(piles, rebuild, { pile }),
    tied(piles, `${size} − ${target} = ${amount}, so ${game.describe(piles, move)}.`, {
      next: move,
    }),
    tied(piles, `That leaves ${dashed(left)}, where ${balanceOf(left, telling)}. ${also}`, {
      moves: [move],
    }),
  ];
}

function noGoodMove(position: Position<Piles>, telling: Telling): WorkedStep[] {
  const { game, state: piles } = position;
  const { move } = chooseMove(position, 'perfect', STANDARD_BUDGET);
  const broken = after(position, move);
  const reply = winningTakes(broken)[0] as Move;
  const left = after(broken, reply).state;
  const reachedEnding = ruleOf(position) === 'misere' && countBigPiles(left) === 0;
  const turn = reachedEnding
    ? 'Now just one pile has more than one match, so pairing is no longer the aim.'
    : `Now ${balanceOf(broken.state, telling)}.`;
  const balance = reachedEnding
    ? 'an odd number of single matches'
    : `where ${balanceOf(left, telling)}`;
  const result = game.ending(left)
    ? 'That was the last match.'
    : `You face ${dashed(left)}, ${balance}.`;
  return [
    tied(piles, `You must move, and any move spoils that. Say you ${game.describe(piles, move)}.`, {
      next: move,
    }),
    tied(piles, `${turn} Your opponent can ${game.describe(broken.state, reply)}.`, {
      moves: [move],
      next: reply,
    }),
    tied(
      piles,
      `${result} Every other move has an answer too, so the player who starts ${dashed(piles)} loses.`,
      { moves: [move, reply] },
    ),
  ];
}

function misereEnding(position: Position<Piles>): WorkedStep[] {
  const { game, state: piles } = position;
  const singles = countSingles(piles);
  const parity = `${count(singles, 'single match', 'single matches')}, an ${singles % 2 ? 'odd' : 'even'} number`;
  const big = piles.findIndex((size) => size > 1n);
  const survey =
    big < 0
      ? loose(
          `No pile has more than one match, so each turn takes exactly one. You face ${parity}.`,
        )
      : loose(`Only pile ${big + 1} has more than one match. Besides it you have ${parity}.`, {
          pile: big,
        });

  const [move] = winningTakes(position);
  if (!move) {
    return [
      survey,
      loose('You take the first, the third, and so on. So the last is yours, and you lose.'),
    ];
  }
  const left = dashed(after(position, move).state);
  return [
    survey,
    loose(`Leave an odd number of single matches: ${game.describe(piles, move)}.`, { next: move }),
    loose(
      `That leaves ${left}. Your opponent takes the first, and so must take the last. You win.`,
      {
        moves: [move],
      },
    ),
  ];
}
