// The likely slip behind a wrong answer, in the games that have no coach. Each is listed with the
// condition under which its sentence is true, and tests/unit/activities/sentences.test.ts checks that.
import { expertAnswer } from '#advice/experts.ts';
import { STANDARD_BUDGET, type Answer } from '#engine/answer.ts';
import { nimSum } from '#engine/binary.ts';
import {
  after,
  formatPosition,
  letterOf,
  parsePartMove,
  partsOf,
  pilesOf,
  type Move,
  type Position,
} from '#engine/game.ts';
import type { Mistake } from '#engine/mistakes.ts';
import { unwrap } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { rowsOfRing } from '#games/circle/rules.ts';
import { wordOf } from '#games/definition.ts';
import { cellName, neighbours, parseCell } from '#games/hex/board.ts';
import type { HexState } from '#games/hex/rules.ts';
import { parsePosition } from '#games/notation.ts';
import { losingPair } from '#games/wythoff/pairs.ts';

type Slip = Mistake | undefined;

const slip = (mistake: string, isTrue: unknown, text: string): Slip =>
  isTrue ? { mistake, text } : undefined;

const answer = (position: Position): Answer => expertAnswer(position, STANDARD_BUDGET);

/** The sizes of all the piles on the table, where every game is played on piles. */
export function sizesIn(position: Position): bigint[] {
  const piles = partsOf(position).map(pilesOf);
  return piles.every((sizes) => sizes !== undefined) ? piles.flat() : [];
}

// The rest are about a position that the student has misjudged. It `wins` or not for the player
// to move, and they thought the opposite. After a wrong move, it is the position that they left.

function wrongRule(position: Position, wins: boolean): Slip {
  if (!position.game.isMisere || position.game.sides) return undefined;
  const normal = unwrap(parsePosition(formatPosition(position).replace(' misere', '')));
  return slip(
    'normal-play',
    answer(normal).outcome === (wins ? 'loss' : 'win'),
    'That would be right if the last move won. Here it loses.',
  );
}

function inCounting({ game, state }: Position, wins: boolean): Slip {
  if (wordOf(game) !== 'twentyone' || state === 0n) return undefined;
  const [target = 21n, step = 3n] = game.name.match(/\d+/g)?.map(BigInt) ?? [];
  const said = state as bigint;
  const advice = `Count back from ${target - 1n} in steps of ${step + 1n}, and see whether you meet ${said}.`;
  return (
    slip(
      'normal-play',
      wins && (target - said) % (step + 1n) === 0n,
      `That would be right if saying ${target} won. ${advice}`,
    ) ??
    slip(
      'steps-of-the-limit',
      wins && (target - 1n - said) % step === 0n,
      `Did you count back in steps of ${step}? A move and its reply can add up to ${step + 1n}. ${advice}`,
    ) ?? { mistake: 'miscounted', text: advice }
  );
}

function inOnePile(position: Position, wins: boolean): Slip {
  const { name, isMisere } = position.game;
  const [size, second] = pilesOf(position) ?? [];
  const amounts = /^subtraction:([\d,]+)/.exec(name)?.[1]?.split(',').map(BigInt);
  const all = name.startsWith('circle:closing') ? [1n, 2n, 3n] : amounts;
  const most = all?.at(-1);
  if (!size || second !== undefined || !all || !most) return undefined;
  const over = size % (most + 1n);
  const workUp = {
    mistake: 'no-table',
    text: 'Mark the sizes as winning or losing, from 0 upwards.',
  };
  if (most !== BigInt(all.length)) {
    return (
      slip(
        'any-amount',
        !isMisere && (over === 0n) === wins,
        `That would be right if you could take any number from 1 to ${most}, but you cannot.`,
      ) ?? workUp
    );
  }
  // Small piles are met before the rule of remainders, and must not give it away.
  if (size <= 2n * most) return workUp;
  const advice = `A move and its reply can take ${most + 1n} together, and ${size} divided by ${most + 1n} leaves ${over}.`;
  return (
    slip(
      'multiple-of-the-limit',
      wins && !isMisere && size % most === 0n,
      `Did you look for a multiple of the limit, ${most}? ${advice}`,
    ) ?? { mistake: 'remainder', text: advice }
  );
}

function inWythoff(position: Position, wins: boolean): Slip {
  const [one, other] = pilesOf(position) ?? [];
  const isWythoff = position.game.name === 'wythoff';
  if (!isWythoff || one === undefined || other === undefined) return undefined;
  const gap = one > other ? one - other : other - one;
  if (!wins)
    return {
      mistake: 'unequal-piles',
      text: 'In Nim you could even the piles, but here one move would then take both.',
    };
  return (
    slip('equal-piles', gap === 0n, 'Equal piles lose in Nim, but here one move takes both.') ??
    slip('one-pile', one * other === 0n, 'A single pile can be taken whole.') ?? {
      mistake: 'wrong-pair',
      text: `The only losing pair with a gap of ${gap} is ${losingPair(gap).join('-')}.`,
    }
  );
}

/** Kayles, and a ring that has been broken. */
function inRows(position: Position, wins: boolean): Slip {
  const { game, state } = position;
  const isBroken = game.name === 'circle' && String(state).includes('.');
  const found = isBroken
    ? rowsOfRing(String(state)).map(({ length }) => length)
    : game.name === 'kayles' && pilesOf(position)?.map(Number).filter(Boolean);
  if (!found || found.length === 0) return undefined;
  const rows = found.toSorted((one, other) => one - other);
  const areTwins = rows.every((length, index) => length === rows[index ^ 1]);
  return (
    slip('copying', areTwins, 'Each row has a twin, so every move can be copied.') ??
    slip(
      'one-row',
      rows.length === 1,
      'A single row can be taken whole, or cut into two equal rows.',
    ) ??
    slip('no-twins', wins, `Rows of ${listed(rows)} do not pair off, so copying will not do.`)
  );
}

function asInNim(position: Position, wins: boolean, knowsValues: boolean): Slip {
  const sizes = sizesIn(position);
  const isMisled = sizes.length > 1 && !position.game.isMisere && (nimSum(sizes) === 0n) === wins;
  const text = knowsValues
    ? `The sizes have a nim-sum of ${nimSum(sizes)}, but it is the values that count.`
    : 'That would be right in plain Nim, but this game has other moves.';
  return slip('sizes', isMisled, text);
}

/** Why the student may have thought the opposite of the truth about who wins. */
export function misjudged(position: Position, wins: boolean, knowsValues: boolean): Slip {
  return (
    wrongRule(position, wins) ??
    inCounting(position, wins) ??
    inOnePile(position, wins) ??
    inWythoff(position, wins) ??
    asInNim(position, wins, knowsValues && typeof answer(position).grundy === 'bigint') ??
    inRows(position, wins)
  );
}

// These are about a wrong move where a right one was to be had.

export function inSum(position: Position, move: Move, winning: readonly Move[]): Slip {
  if (!position.game.parts) return undefined;
  const { part } = parsePartMove(move);
  const good = winning.find((one) => parsePartMove(one).part === part);
  if (!good) return { mistake: 'wrong-game', text: `No move in game ${letterOf(part)} wins.` };
  const { grundy } = answer(partsOf(after(position, good))[part] as Position);
  return slip(
    'wrong-value',
    typeof grundy === 'bigint',
    `Game ${letterOf(part)} is a good choice, but it must be left with the value ${grundy}.`,
  );
}

export function inHex(position: Position, move: Move, winning: readonly Move[]): Slip {
  if (position.game.name !== 'hex') return undefined;
  const { board, next } = position.state as HexState;
  const cell = unwrap(parseCell(board, move));
  const left = after(position, move);
  const isFatal = [...left.game.moves(left.state)].some((reply) =>
    left.game.ending(after(left, reply).state),
  );
  const around = neighbours(board, cell);
  const touch = (one: number, other: number): boolean => neighbours(board, one).includes(other);
  // The cell is one of a bridge's two when it and an empty neighbour lie between two like stones.
  const bridges = around
    .filter((twin) => !board.cells[twin])
    .flatMap((twin) => {
      const ends = around.filter((end) => touch(end, twin));
      const [owner, other] = ends.map((end) => board.cells[end]);
      const name = ends.map((end) => cellName(board, end)).join(' to ');
      return owner && owner === other ? [{ isOwn: owner === next, name }] : [];
    });
  const [own, theirs] = [true, false].map((side) => bridges.find(({ isOwn }) => isOwn === side));
  const good = winning.map((name) => unwrap(parseCell(board, name)));
  const isByOwn = (one: number): boolean =>
    neighbours(board, one).some((other) => board.cells[other] === next);
  const isOnRim = (one: number): boolean => neighbours(board, one).length < 6;
  // prettier-ignore
  return (
    slip('missed-threat', isFatal, 'Your opponent is one stone from a chain.') ??
    slip('own-bridge', own, `That fills your own bridge from ${own?.name}, which nobody had attacked.`) ??
    slip('their-bridge', theirs, `That goes into the bridge from ${theirs?.name}, which has a second way across.`) ??
    slip('too-close', isByOwn(cell) && !good.every(isByOwn),
      'That touches a stone of your own. You can win by reaching further.') ??
    slip('on-the-rim', isOnRim(cell) && !good.every(isOnRim),
      'That is on the rim, where a stone touches few cells. You can win further in.') ??
    slip('key-cell', answer(left).winningMoves.some((reply) => winning.includes(reply)),
      'A cell that would have won for you now wins for your opponent.')
  );
}
