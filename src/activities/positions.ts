// What the activities that ask about a position share. The author's positions are solved when the
// site is built, so that a page needs no solver. A drill's are solved by the game's formula.
import * as v from 'valibot';
import { formatPosition, pilesOf, type Move, type Position } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { maybeMatch, numberBetween } from '#figures/schemas.ts';
import type { Match } from '#gameplay/match.ts';
import type { Look } from '#games/common/board.ts';
import { wordOf, type Coach, type Commentary, type Voice } from '#games/definition.ts';
import type { Mistake } from '#engine/mistakes.ts';
import { responseSchema, VERSION, type Activity, type Response, type Tools } from './activity.ts';

export interface Solved {
  readonly position: string;
  readonly winning: readonly Move[];
  readonly solution: string;
  readonly wrongWinner: Mistake;
  /** What is said of each legal move, where a move is asked for. */
  readonly remarks: Readonly<Record<Move, Partial<Mistake>>>;
}

/** A game's own coach, by the name of its folder, and the largest position that may be set. */
export interface Coaching {
  readonly coach?: string | undefined;
  readonly limit?: Coach['limits']['question'] | undefined;
  readonly voice: Voice;
}

export const AIDS = ['none', 'bundles', 'table', 'blank'] as const;

export interface PositionQuestion extends Coaching {
  /** The first is the author's question, and the rest are for practice. */
  readonly rounds: readonly [Solved, ...Solved[]];
  readonly drill: boolean;
  readonly aid: (typeof AIDS)[number];
}

export interface PositionResponse extends Response {
  readonly position: string;
  readonly given: string | null;
  /** What the student has written in each row of a blank table. */
  readonly working: readonly number[];
  /** The game in which they are playing it out. */
  readonly match: Match | null;
}

export function solved(
  position: Position,
  winning: readonly Move[],
  words: Commentary | undefined,
  voice: Voice,
  moves: Iterable<Move>,
): Solved {
  const remarkOn = (move: Move): Partial<Mistake> =>
    winning.includes(move)
      ? { text: words?.goodMove(position, move) ?? '' }
      : (words?.wrongMove(position, move, voice) ?? {});
  return {
    position: formatPosition(position),
    winning,
    solution: words?.solution(position, voice) ?? '',
    wrongWinner: words?.wrongWinner(position, voice) ?? { mistake: 'wrong-winner', text: '' },
    remarks: Object.fromEntries(Array.from(moves, (move) => [move, remarkOn(move)])),
  };
}

export function roundOf(
  { rounds, voice }: PositionQuestion,
  { position }: PositionResponse,
  { read, coach }: Tools,
): Solved {
  const written = rounds.find((round) => round.position === position);
  if (written) return written;
  const start = unwrap(read(position));
  const { game, state } = start;
  const winning = [...(game.theory?.winningMoves(state) ?? [])];
  return solved(start, winning, coach, voice, game.moves(state));
}

/** Whether a position is of the same game as the author's, and small enough to stand in for it. */
export function canStandIn(position: Position, { coach, limit }: Omit<Coaching, 'voice'>): boolean {
  const piles = pilesOf(position);
  if (!limit || !piles || wordOf(position.game) !== coach) return false;
  return piles.length <= limit.piles && piles.every((size) => size <= limit.size);
}

/** "3-4-5" in a game whose coach speaks of it so, and otherwise the notation. */
export function nameOf({ coach }: Coaching, position: Position): string {
  const piles = coach && pilesOf(position);
  return piles ? piles.join('-') : formatPosition(position);
}

/** The board's own table would give the answer away, so a question has one beside it. */
export const lookOf = ({ aid }: PositionQuestion): Look => (aid === 'bundles' ? { aid } : {});

export function unanswered(position: string): PositionResponse {
  return { version: VERSION, position, given: null, working: [], match: null };
}

export const positionFields = {
  position: v.string(),
  given: v.nullable(v.string()),
  working: v.array(numberBetween(0, 2 ** 16)),
  match: maybeMatch,
};

/** All of such an activity but its marking. */
export function aboutPositions(
  isAnswer: (given: string, position: Position) => boolean,
): Omit<Required<Activity<PositionQuestion, PositionResponse>>, 'grade' | 'describe'> {
  return {
    blank: ({ rounds }) => unanswered(rounds[0].position),
    schema: (question, { read }) =>
      responseSchema<PositionResponse>(positionFields, ({ position, given }) => {
        const start = read(position);
        if (!start.ok || start.value.game.ending(start.value.state)) return false;
        const isAsked =
          question.rounds.some((round) => round.position === position) ||
          canStandIn(start.value, question);
        return isAsked && (given === null || isAnswer(given, start.value));
      }),
    // Only Nim's exercises held their position. The others held its number in the list.
    fromVersion1: ({ position, round = 0, working = [] }, { rounds }) => ({
      position: position ?? rounds[Number(round)]?.position,
      working,
    }),
    asked: (_question, { position }) => position.replace(/(?<=\d) (?=\d)/g, ', '),
    positions: (_question, { position }) => [position],
    cleared: (_question, { position }) => unanswered(position),
    solution: (question, response, tools) => roundOf(question, response, tools).solution,
    generate({ rounds }, { position }, seed, { read, coach }) {
      if (rounds.length === 1 && coach) {
        const [model, current] = [unwrap(read(rounds[0].position)), unwrap(read(position))];
        return unanswered(formatPosition(coach.another(model, current.state, seeded(seed))));
      }
      const next = rounds.findIndex((round) => round.position === position) + 1;
      return unanswered((rounds[next] ?? rounds[0]).position);
    },
  };
}
