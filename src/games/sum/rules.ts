// Games side by side. A turn is one move in one of them, and whoever cannot move anywhere loses.
import {
  formatPosition,
  play,
  type Move,
  type NormalGame,
  type Part,
  type Position,
} from '#engine/game.ts';
import { bigBelow } from '#engine/random.ts';
import { fail, mapped, ok, unwrap, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { tidy } from '#engine/typing.ts';

export type Parts = readonly Part[];

const PART_FIRST = /^(?:in )?(?:game )?([a-z])(?: ?[:,] ?| )(.+)$/;
const PART_LAST = /^(.+) in (?:game )?([a-z])$/;

/** Parts are called A, B, C and so on. */
export const letterOf = (part: number): string => String.fromCharCode(65 + part);

/** "b:p1-2" is the move "p1-2" in part B. */
export function formatPartMove(part: number, move: Move): Move {
  return `${letterOf(part).toLowerCase()}:${move}`;
}

export function parsePartMove(move: Move): { part: number; move: Move } {
  return { part: move[1] === ':' ? move.charCodeAt(0) - 97 : -1, move: move.slice(2) };
}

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

export function isSum(position: Position): position is Part<Parts> {
  return position.game === sum;
}

/** A position that is no sum is its own only part. */
export function partsOf(part: Part): Parts {
  return isSum(part) ? part.state : [part];
}
