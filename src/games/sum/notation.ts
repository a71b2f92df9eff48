import { asPart, formatPosition, type Part, type Position } from '#engine/game.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { ruleOf } from '../family.ts';
import { isPastTextLimit, MOST_PARTS, MOST_PILES } from '#engine/limits.ts';
import { tooManyPiles, unwrapped } from '../common/pileNotation.ts';
import type { Reader } from '../reader.ts';
import { isSum, letterOf, sum } from './rules.ts';
import { tidy } from '#engine/typing.ts';

const EXAMPLE = 'Try “nim 3 + kayles 5”.';

/** Lets a reader take positions joined by "+", and holds the whole to a number of piles. */
export function withSums(readOne: Reader, mostPiles = MOST_PILES): Reader {
  function readPart(text: string, index: number): Result<Part> {
    if (text === '') return fail(`Game ${letterOf(index)} of the sum is missing. ${EXAMPLE}`);
    const read = readOne(text);
    if (!read.ok) return fail(`In game ${letterOf(index)} of the sum: ${read.error}`);
    const part = asPart(read.value);
    return part ? ok(part) : fail(`${whyNoPart(read.value)} ${EXAMPLE}`);
  }

  const read: Reader = (typed, rule) => {
    const whole = isPastTextLimit(typed) ? '' : tidy(typed);
    // In "(nim 3) + (kayles 5)" the outer brackets are not a pair.
    const text = /[)\]}] ?\+/.test(whole) ? whole : unwrapped(whole);
    const pieces = text.split('+').map((piece) => piece.trim());
    // "1+3+6" and "nim+1+3" are piles copied from a link, which the plain reader explains.
    const isPiles = !pieces.slice(1).some((piece) => /\p{L}/u.test(piece)) && !text.includes(' +');
    if (pieces.length === 1 || isPiles) return readOne(typed, rule);
    if (pieces.length > MOST_PARTS) {
      return fail(`That is a sum of ${pieces.length} games. The limit is ${MOST_PARTS}.`);
    }
    return mapped(readEach(pieces, readPart), (parts) => ({ game: sum, state: parts }));
  };

  return (typed, rule) => {
    const position = read(typed, rule);
    const piles = position.ok ? countPiles(position.value) : 0;
    return piles > mostPiles ? tooManyPiles(piles) : position;
  };
}

function whyNoPart(position: Position): string {
  const { game } = position;
  if (game.normalForm)
    return `${quote(formatPosition(position))} is over, by a move that a sum forbids.`;
  const [, name] = /^(hex|tictactoe)/.exec(game.name) ?? [];
  if (name) {
    const title = name === 'hex' ? 'Hex' : 'Tic-tac-toe (tictactoe)';
    return `${title} cannot be part of a sum: each player has their own pieces, so it is not impartial.`;
  }
  const rule = ruleOf(position) === 'misere' ? 'is a misère game' : 'has no value';
  return `${quote(formatPosition(position))} ${rule}, and only games under normal play add.`;
}

function countPiles(position: Position): number {
  if (isSum(position)) return position.state.reduce((all, part) => all + countPiles(part), 0);
  const { state } = position as Position<{ piles?: unknown }>;
  const piles = state.piles ?? state;
  return Array.isArray(piles) ? piles.length : 1;
}
