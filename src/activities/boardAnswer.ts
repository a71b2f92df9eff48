// An exercise on any game but Nim is solved at build time, so that the page needs no solver to mark it.
import type { AstroGlobal } from 'astro';
import * as v from 'valibot';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertAnswer, isExpertPerfect } from '#advice/experts.ts';
import { exerciseContents, type Contents } from '#authoring/parts.ts';
import { hasMetValues, placeOf, type Place } from '#authoring/place.ts';
import { exerciseProps, positions, readProps, refuse } from '#authoring/props.ts';
import { after, formatPosition, type Move, type Position } from '#engine/game.ts';
import { listed } from '#engine/words.ts';
import { isNim } from '#games/nim/capacity.ts';
import { sizeMistake } from './valueMistakes.ts';

import { helpIn, type Help } from './help.ts';

export interface BoardAnswer {
  readonly position: string;
  readonly winning: readonly Move[];
  /** For each other move: a reply that wins against it, where there is one, and what went wrong. */
  readonly replies: Readonly<Record<Move, { reply: Move | undefined; why: string }>>;
  readonly solution: string;
  /** Said to a reader who picks the wrong seat. */
  readonly wrongSeat: string;
}

export interface BoardQuestion {
  readonly place: Place;
  readonly help: Help;
  /** The first is the author's question, and the rest are for practice. */
  readonly rounds: readonly BoardAnswer[];
}

const MOST_MOVES = 200;
const MOST_LISTED = 4;
// Listing every winning move costs more than playing one, but where play is perfect it soon ends.
const TO_THE_END = { ...STANDARD_BUDGET, nodes: Infinity };

export function boardAnswer(at: string, position: Position, knowsValues: boolean): BoardAnswer {
  const { game, state } = position;
  if (!isExpertPerfect(position) || game.countMoves(state) > MOST_MOVES) {
    refuse(at, 'This position is too large to be sure of solving.');
  }
  const found = expertAnswer(position, TO_THE_END);
  const winning = found.winningMoves;
  const hasValues = knowsValues && typeof found.grundy === 'bigint';

  function refutation(move: Move): { reply: Move | undefined; why: string } {
    const left = after(position, move);
    const {
      winningMoves: [reply],
      grundy,
    } = expertAnswer(left, TO_THE_END);
    const value = hasValues
      ? `That leaves a value of ${grundy}, not 0. ${sizeMistake(left, true)}`
      : '';
    const answer = reply
      ? `Your opponent can ${game.describe(left.state, reply)}, and go on to win.`
      : 'That does not force a win.';
    return { reply, why: `${value} ${answer}`.trim() };
  }

  const notation = formatPosition(position);
  const orders = winning.slice(0, MOST_LISTED).map((move) => game.describe(state, move));
  const ways = game.grid
    ? `, by ${listed(winning.toSorted(), 'or')}`
    : `${winning.length > MOST_LISTED ? ', in these ways among others' : ''}: ${orders.join('; or ')}`;
  const verdict =
    winning.length > 0
      ? `The player to move wins${ways}.`
      : 'No move forces a win for the player to move.';
  const others = [...game.moves(state)].filter((move) => !winning.includes(move));
  const slip = hasValues ? sizeMistake(position, winning.length > 0) : '';
  const fact =
    winning.length > 0
      ? 'Some move leaves a losing position.'
      : 'Every move leaves a winning position.';
  return {
    position: notation,
    winning,
    replies: Object.fromEntries(others.map((move) => [move, refutation(move)])),
    solution: hasValues ? `${found.reason} ${verdict}` : verdict,
    wrongSeat: `${fact} ${slip}`.trim(),
  };
}

/** Reads the tag of an exercise whose positions are separated by "|". */
export async function readBoardQuestion(
  astro: Pick<AstroGlobal, 'props' | 'slots' | 'locals'>,
): Promise<{ at: string; contents: Contents; question: BoardQuestion }> {
  const { at, id, position } = readProps(astro.props, { ...exerciseProps, position: positions });
  const contents = await exerciseContents(astro.slots);
  const rounds = position.map((start) => boardAnswer(at, start, hasMetValues(astro.locals)));
  const question = {
    place: placeOf(astro.locals, id, ...position),
    help: helpIn(contents),
    rounds,
  };
  return { at, contents, question };
}

/** Whether an author's `position` is Nim alone, or cannot be read, which Nim's exercises report. */
export function asksAboutNim(position: unknown): boolean {
  const read = v.safeParse(positions, position);
  return !read.success || read.output.every(isNim);
}
