// Games side by side. A turn is one move in one of them, and whoever cannot move anywhere loses.
import {
  asPart,
  formatPartMove,
  formatPosition,
  letterOf,
  parsePartMove,
  play,
  type NormalGame,
  type Part,
  type Position,
} from '#engine/game.ts';
import { bigBelow } from '#engine/random.ts';
import { fail, mapped, ok, readEach, unwrap, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { tidy } from '#engine/typing.ts';
import { MOST_PARTS } from '#engine/limits.ts';
import { unwrapped } from '../common/pileNotation.ts';
import type { GameDefinition } from '../definition.ts';

export type Parts = readonly Part[];

const PART_FIRST = /^(?:in )?(?:game )?([a-z])(?: ?[:,] ?| )(.+)$/;
const PART_LAST = /^(.+) in (?:game )?([a-z])$/;

function partAt(parts: Parts, index: number): Result<Part> {
  const part = parts[index];
  if (part) return ok(part);
  return fail(`Say which game, from A to ${letterOf(parts.length - 1)}, as in “A: 2 from pile 1”.`);
}

const countIn = ({ game, state }: Part): bigint => game.countMoves(state);
const countMoves = (parts: Parts): bigint => parts.reduce((all, part) => all + countIn(part), 0n);

/** Its state holds whole parts, so the types keep out misère games and the piles inside a part. */
export const sum: NormalGame<Parts> = {
  isNormal: true,
  name: '',
  goal: 'Last move wins',
  howToMove: 'Make one move, in any one of the games.',
  parts: (parts) => parts,
  parse: (text) => fail(`${quote(text)} is a sum, and must be read part by part.`),
  format: (parts) => parts.map(formatPosition).join(' + '),
  key: (parts) => parts.map(({ game, state }) => `${game.name} ${game.key(state)}`).join('+'),
  *moves(parts) {
    for (const [part, { game, state }] of parts.entries()) {
      for (const move of game.moves(state)) yield formatPartMove(part, move);
    }
  },
  countMoves,
  randomMove(parts, random) {
    let index = bigBelow(countMoves(parts), random);
    const chosen = parts.findIndex((part) => (index -= countIn(part)) < 0n);
    const { game, state } = parts[chosen] as Part;
    return formatPartMove(chosen, game.randomMove(state, random));
  },
  play(parts, whole) {
    const { part, move } = parsePartMove(whole);
    const before = partAt(parts, part);
    const next = before.ok ? play(before.value, move) : before;
    return mapped(next, (changed) => parts.with(part, changed as Part));
  },
  ending: (parts) => (parts.every(({ game, state }) => game.ending(state)) ? 'loss' : undefined),
  describe(parts, whole) {
    const { part, move } = parsePartMove(whole);
    const { game, state } = unwrap(partAt(parts, part));
    return `${game.describe(state, move)} in game ${letterOf(part)}`;
  },
  readMove(parts, typed) {
    const text = tidy(typed).replace(/\.$/, '');
    const [letter = '', words = ''] =
      PART_LAST.exec(text)?.slice(1).reverse() ?? PART_FIRST.exec(text)?.slice(1) ?? [];
    const part = letter.charCodeAt(0) - 97;
    const found = partAt(parts, part);
    const move = found.ok ? found.value.game.readMove(found.value.state, words) : found;
    return mapped(move, (own) => formatPartMove(part, own));
  },
};

const EXAMPLE = 'Try “nim 3 + kayles 5”.';

function whyNoPart(position: Position, title: string | undefined): string {
  const { game } = position;
  const name = quote(formatPosition(position));
  if (game.normalForm) return `${name} is over, by a move that a sum forbids.`;
  if (game.sides) {
    return `${title} cannot be part of a sum: each player has their own pieces, so it is not impartial.`;
  }
  return `${name} ${game.isMisere ? 'is a misère game' : 'has no value'}, and only games under normal play add.`;
}

export const definition: GameDefinition<Parts> = {
  word: 'sum',
  title: 'A sum of games',
  order: 2000,
  lesson: 'the-sprague-grundy-theorem',
  opening: 'kayles 7 + subtraction:1,3,4 6 + nim 3',
  variants: [],
  aids: ['no-total'],
  readParts(typed, readOne, titleOf) {
    function readPart(text: string, index: number): Result<Part> {
      if (text === '') return fail(`Game ${letterOf(index)} of the sum is missing. ${EXAMPLE}`);
      const read = readOne(text);
      if (!read.ok) return fail(`In game ${letterOf(index)} of the sum: ${read.error}`);
      const part = asPart(read.value);
      return part ? ok(part) : fail(`${whyNoPart(read.value, titleOf(read.value))} ${EXAMPLE}`);
    }

    const whole = tidy(typed);
    // In "(nim 3) + (kayles 5)" the outer brackets are not a pair.
    const text = /[)\]}] ?\+/.test(whole) ? whole : unwrapped(whole);
    const pieces = text.split('+').map((piece) => piece.trim());
    // "1+3+6" and "nim+1+3" are piles copied from a link, which the reader of piles explains.
    const isPiles = !pieces.slice(1).some((piece) => /\p{L}/u.test(piece)) && !text.includes(' +');
    if (pieces.length === 1 || isPiles) return undefined;
    if (pieces.length > MOST_PARTS) {
      return fail(`That is a sum of ${pieces.length} games. The limit is ${MOST_PARTS}.`);
    }
    return mapped(readEach(pieces, readPart), (parts) => ({ game: sum, state: parts }));
  },
};
