import { largest, nimSum, topPower } from '#engine/binary.ts';
import { after, type Move, type Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { capitalised, listed } from '#engine/words.ts';
import { countBigPiles } from '#games/nim/rules.ts';
import { dashed, parseTake, type Piles } from '#games/common/piles.ts';
import { asBundles } from '#games/nim/wording.ts';
import type { Picture, Question } from '../question.ts';
import { solve } from '../solve.ts';

const MOST_STROKES = 15;
const PAIRED = 'Every column is even, so the nim-sum is 0, and any move spoils that.';

const strokesOf = (piles: Piles): Picture | undefined =>
  largest(piles) <= MOST_STROKES ? { strokes: piles.map(Number) } : undefined;

export function toBinary(number: bigint): Question {
  const working = [
    `${number} = ${asBundles(number)}. Write 1 for each power used, and 0 for the rest.`,
  ];
  return {
    ask: `Write ${number} in binary.`,
    room: 1,
    key: { answer: number.toString(2), working },
  };
}

export function fromBinary(number: bigint): Question {
  return {
    ask: `Write the binary number ${number.toString(2)} as an ordinary number.`,
    room: 1,
    key: { answer: String(number), working: [`Its 1s stand for ${asBundles(number)}.`] },
  };
}

export function findNimSum(numbers: Piles): Question {
  const sum = nimSum(numbers);
  const working = [sum > 0n ? `The odd columns make ${asBundles(sum)}.` : 'Every column is even.'];
  return {
    ask: `Find ${numbers.join(' ⊕ ')}.`,
    room: 3,
    key: { answer: String(sum), working, picture: { binary: numbers } },
  };
}

export function missingPile(numbers: Piles): Question {
  const { key } = findNimSum(numbers);
  return {
    ask: `Find the number n for which ${numbers.join(' ⊕ ')} ⊕ n = 0.`,
    room: 3,
    key: {
      ...key,
      working: ['To make every column even, n needs a 1 in just the odd ones.', ...key.working],
    },
  };
}

export function whoWins(position: Position<Piles>): Question {
  const { state: piles } = position;
  const { outcome, winningMoves } = solve(position);
  const leaves = winningMoves.map((move) => dashed(after(position, move).state));
  return {
    ask: `The piles are ${dashed(piles)}. Would you go first or second? Say why.`,
    picture: strokesOf(piles),
    room: 3,
    key: {
      answer: outcome === 'win' ? 'First.' : 'Second.',
      working: [
        outcome === 'win'
          ? `Some column is odd, so the starter can make every column even, by leaving ${listed(leaves, 'or')}.`
          : PAIRED,
      ],
      picture: { binary: piles },
    },
  };
}

/** "Take 1 from pile 1 or 3; or take 5 from pile 4." */
function takesInWords(moves: readonly Move[]): string {
  if (moves.length === 0) return 'No move wins.';
  const takes = moves.map((move) => unwrap(parseTake(move)));
  const orders = [...new Set(takes.map(({ amount }) => amount))].map((amount) => {
    const piles = takes.filter((take) => take.amount === amount).map(({ pile }) => pile + 1);
    return `take ${amount} from pile ${listed(piles, 'or')}`;
  });
  return `${capitalised(orders.join('; or '))}.`;
}

/** Bouton's recipe, carried out for each winning move. */
function recipe(piles: Piles, moves: readonly Move[]): string[] {
  if (moves.length === 0) return [PAIRED];
  const sum = nimSum(piles);
  const cuts = moves.map((move) => {
    const { pile, amount } = unwrap(parseTake(move));
    const size = piles[pile] as bigint;
    return `Pile ${pile + 1} becomes ${size} ⊕ ${sum} = ${size - amount}.`;
  });
  return [
    `The nim-sum is ${sum}. Only a pile with a 1 in the ${topPower(sum)}s column can shrink to make it 0.`,
    cuts.join(' '),
  ];
}

export function winningMoves(position: Position<Piles>): Question {
  const { state: piles } = position;
  const { winningMoves: moves } = solve(position);
  return {
    ask: `Find every winning move from ${dashed(piles)}, or say that there is none.`,
    picture: strokesOf(piles),
    room: 4,
    key: { answer: takesInWords(moves), working: recipe(piles, moves), picture: { binary: piles } },
  };
}

export function misere(position: Position<Piles>): Question {
  const { state: piles } = position;
  const question = winningMoves(position);
  const { answer, working, picture } = question.key;
  const key =
    countBigPiles(piles) < 2
      ? { answer, working: [solve(position).reason] }
      : {
          answer,
          picture,
          working: ['At least two piles have more than one match, so play as usual.', ...working],
        };
  return { ...question, room: 3, key };
}
