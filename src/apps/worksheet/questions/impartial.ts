import { mex, nimSum } from '#engine/binary.ts';
import {
  after,
  letterOf,
  parsePartMove,
  type Move,
  type Part,
  type Position,
} from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { amountsInWords, listed } from '#engine/words.ts';
import { matches, type Piles } from '#games/common/piles.ts';
import { isSubtraction, type PileRule } from '#engine/sequences/rule.ts';
import type { Parts } from '#games/sum/rules.ts';
import { explainPile } from '#engine/sequences/pileMex.ts';
import { isNim } from '#games/nim/capacity.ts';
import type { Question } from '../question.ts';
import { solve } from '../solve.ts';

/** One pile, under a rule. */
export type Pile = Position<Piles>;

const isSubtractionGame = ({ game }: Position): boolean =>
  !!game.table && isSubtraction(game.table.rule);
const sizeOf = ({ state }: Position): number => Number((state as Piles)[0]);
const isKayles = ({ game }: Position): boolean => game.name === 'kayles';
const valueOf = (position: Position): number => Number(solve(position).grundy);
const amountsOf = (pile: Position): readonly number[] =>
  isSubtractionGame(pile) ? (pile.game.table?.rule.removals ?? []).map(({ take }) => take) : [];

/** Of every size from 0 up to this one. */
function valuesUpTo(pile: Position): number[] {
  return indices(sizeOf(pile) + 1).map((size) =>
    valueOf({ game: pile.game, state: [BigInt(size)] }),
  );
}

function ruleOf(pile: Position): string {
  if (isSubtractionGame(pile)) return `A move takes ${amountsInWords(amountsOf(pile))}.`;
  return isKayles(pile)
    ? 'A move takes one pin from a row, or two side by side.'
    : 'A move splits a pile into two of different sizes.';
}

export function limitedPile(pile: Pile): Question {
  const [size, group] = [sizeOf(pile), amountsOf(pile).length + 1];
  const [move] = solve(pile).winningMoves;
  const left = move ? sizeOf(after(pile, move)) : size;
  const division = `${size} = ${left / group} × ${group}${move ? ` + ${size - left}` : ''}.`;
  return {
    ask: `${ruleOf(pile)} The pile has ${size}. Would you go first or second, and how do you win?`,
    room: 2,
    key: {
      answer: move ? `First, and take ${size - left}.` : 'Second.',
      working: [
        `${division} Always leave a multiple of ${group}: when your opponent takes t, take ${group} − t.`,
      ],
    },
  };
}

export function losingSizes(pile: Pile): Question {
  const values = valuesUpTo(pile);
  return {
    ask: `${ruleOf(pile)} Mark each pile W if the player to move wins, and L if they lose.`,
    picture: { strip: values.map(() => '') },
    room: 1,
    key: {
      answer: `The losing piles are ${listed(indices(values.length).filter((size) => values[size] === 0))}.`,
      working: ['Work up from 0. A pile is W if some move leaves an L, and otherwise it is L.'],
      picture: { strip: values.map((value) => (value === 0 ? 'L' : 'W')) },
    },
  };
}

export function findMex(numbers: readonly number[]): Question {
  const value = mex(numbers);
  const working =
    value > 0 ? `The list has ${listed(indices(value))}, but not ${value}.` : 'The list has no 0.';
  return {
    ask: `Find the mex of ${numbers.join(', ')}.`,
    room: 1,
    key: { answer: String(value), working: [working] },
  };
}

export function pileValues(pile: Pile): Question {
  const [values, size] = [valuesUpTo(pile), sizeOf(pile)];
  const splits = !isSubtractionGame(pile);
  const help = splits ? ' Two parts have the nim-sum of their values.' : '';
  return {
    ask: `${ruleOf(pile)}${help} Find the value of each size from 0 to ${size}.`,
    picture: { strip: values.map(() => '') },
    room: splits ? 4 : 1,
    key: {
      answer: values.join(', '),
      working: [
        `Work up from 0. For example, ${explainPile(pile.game.table?.rule as PileRule, values, size)}`,
      ],
      picture: { strip: values },
    },
  };
}

function partInWords(part: Part): string {
  if (isKayles(part)) return `A row of ${sizeOf(part)} pins. Take one, or two side by side.`;
  const amounts = amountsOf(part);
  return `A pile of ${matches(sizeOf(part))}. Take ${amounts.length > 0 ? amountsInWords(amounts) : 'any number'}.`;
}

function whyItsValue(part: Part, index: number): string {
  const [amounts, size] = [amountsOf(part), sizeOf(part)];
  const opening = `${letterOf(index)} has value ${valueOf(part)}`;
  if (isNim(part)) return `${opening}, its size.`;
  if (amounts.at(-1) === amounts.length) {
    return `${opening}, the remainder of ${size} ÷ ${amounts.length + 1}.`;
  }
  return `${opening}: by mex, sizes 0 to ${size} have the values ${valuesUpTo(part).join(', ')}.`;
}

/** Named by what it leaves, which makes one move of a move and its mirror image. */
function partMoveInWords(parts: Parts, whole: Move): string {
  const { part, move } = parsePartMove(whole);
  const left = (after(parts[part] as Part, move).state as Piles).map(Number);
  return `in ${letterOf(part)}, leave ${listed(left.sort((one, other) => one - other))}`;
}

export function sumOfGames(position: Position<Parts>): Question {
  const { state: parts } = position;
  const { grundy, winningMoves } = solve(position);
  const values = parts.map((part) => BigInt(valueOf(part)));
  const total = nimSum(values);
  const moves = [...new Set(winningMoves.map((move) => partMoveInWords(parts, move)))];
  const changes = [...new Set(winningMoves.map((move) => parsePartMove(move).part))].map(
    (part) =>
      `${letterOf(part)} to the value ${values[part]} ⊕ ${total} = ${(values[part] as bigint) ^ total}`,
  );
  return {
    ask: 'Find the value of this sum, and a winning move if there is one.',
    list: parts.map(partInWords),
    room: 4,
    key: {
      answer: `Value ${grundy}. ${moves.length > 0 ? `To win: ${moves.join('; or ')}.` : 'No move wins.'}`,
      working: [
        ...parts.map(whyItsValue),
        `${values.join(' ⊕ ')} = ${total}. ${changes.length > 0 ? `To leave 0, move ${listed(changes, 'or')}.` : 'No move from 0 leaves 0.'}`,
      ],
    },
  };
}
