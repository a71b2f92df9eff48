// Nim with a shared pocket of matches that may be put back. Taken matches never refill it.
import { nimSum, total } from '#engine/binary.ts';
import type { Move, Theory } from '#engine/game.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { count } from '#engine/words.ts';
import { bothRules, numbersIn } from '../common/impartial.ts';
import { MOST_DIGITS } from '#engine/limits.ts';
import { takesToValue } from '../nim/rules.ts';
import { parsePiles, parseSize } from '../common/pileNotation.ts';
import {
  describeMove,
  formatTake,
  matches,
  nimRuns,
  parseTake,
  pilesKey,
  playTake,
  spellTake,
  type Piles,
  type Take,
} from '../common/piles.ts';
import { tidy } from '#engine/typing.ts';
import type { GameDefinition } from '../definition.ts';

export interface PocketState {
  readonly piles: Piles;
  readonly pocket: bigint;
}

const EXAMPLE = 'pocket 3 5 pocket=2';
const PUT_BACK =
  /^(?:put|add) (?:back )?(\d+)(?: match(?:es)?)?(?: back)? (?:on|onto|to|in) (?:pile )?(\d+)$/;

/** "b2-3" puts 3 back on pile 2. */
export const formatPutBack = ({ pile, amount }: Take): Move => `b${pile + 1}-${amount}`;

export function parsePutBack(move: Move): Take | undefined {
  const take = parseTake(move.replace(/^b/, 'p'));
  return move.startsWith('b') && take.ok ? take.value : undefined;
}

function parse(typed: string): Result<PocketState> {
  const [sizes = '', held, extra] = tidy(typed).split(/pocket ?= ?/);
  if (held === undefined || extra !== undefined) {
    return fail(`Say once how many the pocket holds, as in “${EXAMPLE}”.`);
  }
  const [piles, pocket] = [parsePiles(sizes, EXAMPLE), parseSize(held)];
  if (!piles.ok) return piles;
  if (!pocket.ok) return fail(`${pocket.error} A good example is “${EXAMPLE}”.`);
  if (piles.value.some((size) => String(size + pocket.value).length > MOST_DIGITS)) {
    return fail(
      `With the pocket, a pile could grow too large. The limit is ${MOST_DIGITS} digits.`,
    );
  }
  return ok({ piles: piles.value, pocket: pocket.value });
}

function play({ piles, pocket }: PocketState, move: Move): Result<PocketState> {
  const back = parsePutBack(move);
  if (!back) return mapped(playTake(piles, move), (left) => ({ piles: left, pocket }));
  const size = piles[back.pile];
  if (size === undefined) {
    return fail(`There is no pile ${back.pile + 1}: this game has ${count(piles.length, 'pile')}.`);
  }
  if (back.amount < 1n || back.amount > pocket) {
    return fail(`The pocket holds ${matches(pocket)}, so you cannot put ${back.amount} back.`);
  }
  return ok({ piles: piles.with(back.pile, size + back.amount), pocket: pocket - back.amount });
}

function movesToValue({ piles, pocket }: PocketState, value: bigint): Move[] {
  const change = nimSum(piles) ^ value;
  const backs = piles
    .map((size, pile) => ({ pile, amount: (size ^ change) - size }))
    .filter(({ amount }) => amount > 0n && amount <= pocket);
  return [...takesToValue(piles, value).map(formatTake), ...backs.map(formatPutBack)];
}

const theory: Theory<PocketState> = {
  grundy: ({ piles }) => nimSum(piles),
  movesToValue,
  outcome: ({ piles }) => (nimSum(piles) === 0n ? 'loss' : 'win'),
  winningMoves: (state) => movesToValue(state, 0n),
  reason: ({ piles }) =>
    `Whatever is put back can be taken again, so the piles’ nim-sum decides. It is ${nimSum(piles)}.`,
};

const games = bothRules<PocketState>({
  name: 'pocket',
  last: 'move',
  howToMove: 'Take any number from one pile, or put some back from the pocket.',
  example: 'put 2 on pile 1',
  parse,
  format: ({ piles, pocket }) => `${piles.join(' ')} pocket=${pocket}`,
  key: ({ piles, pocket }) => `${pilesKey(piles)}/${piles.length}/${pocket}`,
  size: ({ piles, pocket }) => Number(total(piles) + pocket),
  *runs({ piles, pocket }) {
    yield* nimRuns(piles);
    for (const pile of piles.keys())
      yield { count: pocket, at: (index) => formatPutBack({ pile, amount: index + 1n }) };
  },
  play,
  describe(state, move) {
    const back = parsePutBack(move);
    return back ? `put ${back.amount} back on pile ${back.pile + 1}` : describeMove(state, move);
  },
  spell({ piles }, words) {
    const [amount = 0n, pile] = numbersIn(words, PUT_BACK) ?? [];
    if (pile) return ok(formatPutBack({ pile: Number(pile) - 1, amount }));
    return spellTake(piles, words);
  },
});

export const definition: GameDefinition<PocketState> = {
  word: 'pocket',
  title: 'Nim with a pocket',
  order: 7,
  lesson: 'grundy-numbers',
  opening: 'pocket 2 4 5 pocket=4',
  inSum: 'pocket 1 2 pocket=2',
  variants: [
    { normal: { ...games.normal, theory }, misere: games.misere, example: '3 5 pocket=2' },
  ],
};
