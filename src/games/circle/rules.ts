// Circular Nim: take 1, 2 or 3 neighbouring coins from a ring.
import type { Move, Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { listedRun } from '#engine/moveRuns.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { count, quote, stretchInWords } from '#engine/words.ts';
import { octalRule } from '#engine/sequences/rule.ts';
import { bothRules, numbersIn } from '../common/impartial.ts';
import { LARGEST_RING } from '#engine/limits.ts';
import { parseSize, unwrapped } from '../common/pileNotation.ts';
import { formatTake, parseTake, type Piles } from '../common/piles.ts';
import { subtractionRules } from '../subtraction/rules.ts';
import { tidy } from '#engine/typing.ts';
import type { GameDefinition, NumberSetting } from '../definition.ts';

/** "o" for a coin and "." for a hole, clockwise from the top. */
export type Ring = string;

/** Coins side by side, going clockwise. The first is counted from 0. */
export interface Arc {
  readonly first: number;
  readonly length: number;
}

export const ARC_LENGTHS = [1, 2, 3];
const HOW_TO_MOVE = 'Take 1, 2 or 3 coins side by side.';

export function placesOf({ first, length }: Arc, ringSize: number): number[] {
  return indices(length).map((step) => (first + step) % ringSize);
}

/** "c12-3" takes 3 coins, from coin 12 on. */
export function formatArc({ first, length }: Arc): Move {
  return `c${first + 1}-${length}`;
}

export function parseArc(move: Move): Arc | undefined {
  const [first, length] = numbersIn(move, /^c([1-9]\d{0,5})-([1-9]\d{0,5})$/)?.map(Number) ?? [];
  return first && length ? { first: first - 1, length } : undefined;
}

/** The arc that is made of just these places, if they are side by side. */
export function arcThrough(places: readonly number[], ringSize: number): Arc | undefined {
  return places
    .toSorted((one, other) => one - other)
    .map((first) => ({ first, length: places.length }))
    .find((arc) => placesOf(arc, ringSize).every((place) => places.includes(place)));
}

/** The unbroken rows of coins, for a ring that has a hole. */
export function rowsOfRing(ring: Ring): Arc[] {
  const hole = ring.indexOf('.');
  return [...(ring.slice(hole) + ring.slice(0, hole)).matchAll(/o+/g)].map((row) => ({
    first: (hole + row.index) % ring.length,
    length: row[0].length,
  }));
}

function arcsOf(ring: Ring): Arc[] {
  const arcs = indices(ring.length).flatMap((first) =>
    ARC_LENGTHS.map((length) => ({ first, length })),
  );
  return arcs.filter(
    (arc) =>
      // A whole ring is one move, wherever it is said to start.
      (arc.length < ring.length || (arc.length === ring.length && arc.first === 0)) &&
      placesOf(arc, ring.length).every((place) => ring[place] === 'o'),
  );
}

function parseRing(typed: string): Result<Ring> {
  const refuse = (problem: string): Result<Ring> =>
    fail(`${problem} Good examples are “circle 12” and “circle ooo..oooo.oo”.`);
  const text = tidy(typed).replaceAll('…', '...');
  if (text === '') return refuse('Give the size of the ring.');
  const isDrawn = /^[o. ]/.test(text) && !/\d/.test(text);
  const drawing = text.replaceAll(' ', '');
  const [stranger] = (isDrawn && /[^o.]/u.exec(drawing)) || [];
  if (stranger) return refuse(`${quote(stranger)} is neither a coin, “o”, nor a hole, “.”.`);
  const size = isDrawn ? ok(BigInt(drawing.length)) : parseSize(unwrapped(text));
  if (!size.ok) return refuse(size.error);
  if (size.value === 0n) return refuse('A ring of 0 has no place for a coin.');
  if (size.value > LARGEST_RING) {
    return fail(
      `A ring of ${quote(String(size.value))} is too large. The limit is ${LARGEST_RING}.`,
    );
  }
  return ok(isDrawn ? drawing : 'o'.repeat(Number(size.value)));
}

function takeArc(ring: Ring, move: Move): Result<Ring> {
  const arc = parseArc(move);
  if (!arc) return fail('A move looks like “c12-3”, which takes 3 coins from coin 12 on.');
  if (!ARC_LENGTHS.includes(arc.length)) return fail(`That is ${arc.length} coins. ${HOW_TO_MOVE}`);
  if (arc.first >= ring.length || arc.length > ring.length) {
    return fail(`This ring has only ${count(ring.length, 'place')}.`);
  }
  const places = placesOf(arc, ring.length);
  const hole = places.find((place) => ring[place] !== 'o');
  if (hole !== undefined) return fail(`Coin ${hole + 1} has gone, and a take cannot cross a hole.`);
  return ok([...ring].map((coin, place) => (places.includes(place) ? '.' : coin)).join(''));
}

function spellArc(ring: Ring, words: string): Result<Move> | undefined {
  const list = words.replace(/^(take )?(coins? )?/, '');
  if (!/^\d+((,? and | to | ?[-,] ?| )\d+)*$/.test(list)) return undefined;
  const numbers = list.split(/\D+/).map(Number);
  const stranger = numbers.find((number) => number < 1 || number > ring.length);
  if (stranger !== undefined)
    return fail(`There is no coin ${stranger}: they run from 1 to ${ring.length}.`);
  const places = [...new Set(numbers.map((number) => number - 1))];
  const [first = 0, last = 0] = places;
  const between = placesOf(
    { first, length: ((last - first + ring.length) % ring.length) + 1 },
    ring.length,
  );
  const isRange =
    places.length === 2 &&
    (/to/.test(list) || (/-/.test(list) && !arcThrough(places, ring.length)));
  const arc = arcThrough(isRange ? between : places, ring.length);
  return arc ? ok(formatArc(arc)) : fail('Those coins are not side by side.');
}

/** There are 99,133 ways to lay out up to 36 coins in rows, which a misère search can afford. */
const MOST_MISERE_COINS = 36;

const coinsIn = (ring: Ring): number => ring.replaceAll('.', '').length;

const circle = bothRules<Ring>({
  name: 'circle',
  last: 'coin',
  howToMove: HOW_TO_MOVE,
  example: '3 to 5',
  parse: parseRing,
  format: (ring) => (ring.includes('.') ? ring : String(ring.length)),
  key(ring) {
    if (!ring.includes('.')) return ring;
    const lengths = rowsOfRing(ring).map(({ length }) => length);
    return lengths.sort((one, other) => one - other).join(' ');
  },
  runs: (ring) => [listedRun(arcsOf(ring).map(formatArc))],
  play: takeArc,
  describe(ring, move) {
    const { first, length } = parseArc(move) as Arc;
    const last = (first + length - 1) % ring.length;
    return `take ${stretchInWords('coin', first + 1, last + 1, length)}`;
  },
  spell: spellArc,
  size: coinsIn,
  table: {
    rule: octalRule('0.777'),
    noun: 'unbroken row',
    piles: (ring) =>
      ring.includes('.') ? rowsOfRing(ring).map(({ length }) => BigInt(length)) : undefined,
  },
  searchCost: ({ game, state }) =>
    game.isMisere && coinsIn(state) > MOST_MISERE_COINS ? Infinity : 0,
});

/** When the holes close, only the number of coins matters: it is one pile of a subtraction game. */
const closingCircle = bothRules<Piles>({
  ...subtractionRules(ARC_LENGTHS),
  name: 'circle:closing',
  last: 'coin',
  howToMove: `${HOW_TO_MOVE} The ring then closes up.`,
  example: '2 coins',
  parse(text) {
    const size = parseSize(unwrapped(tidy(text)));
    return size.ok
      ? ok([size.value])
      : fail(`${size.error} Give the number of coins, as in “circle:closing 12”.`);
  },
  describe: (_coins, move) => `take ${count(unwrap(parseTake(move)).amount, 'coin')}`,
  spell(_coins, words) {
    const [amount] = numbersIn(words, /^(?:take )?(\d+)(?: coins?)?$/) ?? [];
    return amount === undefined ? undefined : ok(formatTake({ pile: 0, amount }));
  },
});

export function hasOpenHoles(position: Position): position is Position<Ring> {
  return typeof position.state === 'string';
}

/**
 * The second player's strategy: leave two equal rows, then copy each move in the other. This is
 * the reply to the last of these moves, on a ring of 4 or more that began full.
 * It is legal whenever all the replies before it came from here.
 */
export function mirrorMove(size: number, moves: readonly Move[]): Move | undefined {
  if (size < 4 || moves.length % 2 === 0) return undefined;
  const [opening, last] = [moves[0], moves.at(-1)].map((move) => parseArc(move as Move)) as [
    Arc,
    Arc,
  ];
  if (moves.length === 1) {
    const row = size - opening.length;
    const length = row % 2 === 0 ? 2 : 1;
    return formatArc({
      first: (opening.first + opening.length + (row - length) / 2) % size,
      length,
    });
  }
  // The mirror runs through the middle of the first hole.
  const end = placesOf(last, size).at(-1) as number;
  const first = (2 * opening.first + opening.length - 1 - end + size) % size;
  return formatArc({ first, length: last.length });
}

function coinSetting(start: Position, most: number): NumberSetting {
  const [word, value] = hasOpenHoles(start)
    ? ['circle', start.state.length]
    : ['circle:closing', Number(start.state)];
  return {
    kind: 'number',
    label: 'Coins',
    value,
    least: 1,
    most,
    set: (size) => `${word} ${size}`,
  };
}

export const definition: GameDefinition = {
  word: 'circle',
  title: 'Circular Nim',
  order: 4,
  lesson: 'rings-and-diagonals',
  opening: 'circle misere 12',
  inSum: 'circle oooo.oo.',
  variants: [
    { ...circle, example: '8' },
    { ...closingCircle, option: 'closing', example: '8' },
  ],
  strategies: {
    mirror: {
      label: 'Mirror it',
      move: ({ start, moves, cursor }) =>
        hasOpenHoles(start) && !start.state.includes('.')
          ? mirrorMove(start.state.length, moves.slice(0, cursor))
          : undefined,
    },
  },
  sizes: (start) => [coinSetting(start, 24)],
  settings(start) {
    const coins = coinSetting(start, LARGEST_RING);
    if (coins.value > LARGEST_RING) return [];
    return [
      coins,
      {
        kind: 'choice',
        label: 'Holes',
        options: { circle: 'Stay open', 'circle:closing': 'Close up' },
        value: hasOpenHoles(start) ? 'circle' : 'circle:closing',
        set: (word) => `${word} ${Math.max(1, coins.value)}`,
      },
    ];
  },
};
