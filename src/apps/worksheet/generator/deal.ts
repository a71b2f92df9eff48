// Generator 1. Teachers keep its links, so nothing in this folder may change what a seed gives.
// It asks the engine only for facts, such as how many moves win, which no better engine can alter.
import { indices } from '#engine/iterables.ts';
import { seeded } from '#engine/random.ts';
import { LEVELS, type Level, type Order, type Topic } from '#formats/worksheet/order.ts';
import type { Problem } from '../problem.ts';
import { firstFound, type Draw } from './draw.ts';
import { hexChain, hexMove } from './hex.ts';
import { subtraction, sums, values } from './impartial.ts';
import { binary, misere, nimSum, whoWins, winningMoves } from './nim.ts';

const DRAWS: Record<Topic, Draw> = {
  binary,
  'nim-sum': nimSum,
  'who-wins': whoWins,
  'winning-moves': winningMoves,
  misere,
  subtraction,
  values,
  sums,
  'hex-chains': hexChain,
  'hex-moves': hexMove,
};

/** After this many, a question that another version has is good enough. */
const TRIES_FOR_A_NEW_ONE = 20;
const STREAMS_PER_VERSION = 1000;

export interface Dealt {
  readonly topic: Topic;
  readonly problems: readonly Problem[];
}

/** Two questions are easy and medium, and one alone is medium. */
function risingLevel(turn: number, many: number): Level {
  return many === 1 ? 'medium' : (LEVELS[Math.floor((turn * LEVELS.length) / many)] as Level);
}

/** Each version's questions, by topic. Asking for more versions leaves the first ones as they were. */
export function deal({ topics, difficulty, count, versions, seed }: Order): Dealt[][] {
  const onAnySheet = new Set<string>();

  return indices(versions).map((version) => {
    const onThisSheet = new Set<string>();
    let stream = version * STREAMS_PER_VERSION;

    function fresh(topic: Topic, level: Level, turn: number): Problem {
      const random = seeded(seed, stream++);
      return firstFound((tries) => {
        const problem = DRAWS[topic]({ level, turn, random });
        const about = subjectOf(problem);
        if ((tries < TRIES_FOR_A_NEW_ONE ? onAnySheet : onThisSheet).has(about)) return false;
        onAnySheet.add(about);
        onThisSheet.add(about);
        return problem;
      });
    }

    return topics.map((topic, index) => {
      // The later topics take any questions left over.
      const many = Math.floor((count + index) / topics.length);
      const problems = indices(many).map((turn) =>
        fresh(topic, difficulty === 'rising' ? risingLevel(turn, many) : difficulty, turn),
      );
      return { topic, problems };
    });
  });
}

/** Without the kind, since "22 in binary" would give away "10110 as a number". */
function subjectOf(problem: Problem): string {
  if ('position' in problem) return problem.position;
  return 'number' in problem ? String(problem.number) : problem.numbers.join();
}
