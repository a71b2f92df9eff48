// From an order to finished sheets. It needs the Hex solver, so the page runs it in a worker.
import { deal } from './generator/deal.ts';
import type { Order, Topic } from '#formats/worksheet/order.ts';
import type { Problem } from './problem.ts';
import type { Question } from './question.ts';
import { findCell, findChain } from './questions/hex.ts';
import {
  findMex,
  limitedPile,
  losingSizes,
  pileValues,
  sumOfGames,
  type Pile,
} from './questions/impartial.ts';
import {
  findNimSum,
  fromBinary,
  misere,
  missingPile,
  toBinary,
  whoWins,
  winningMoves,
} from './questions/nim.ts';
import { positionOf } from './solve.ts';

export interface Section {
  readonly topic: Topic;
  /** The number of its first question. */
  readonly from: number;
  readonly questions: readonly Question[];
}

/** One version. */
export type Sheet = readonly Section[];

export function questionFor(problem: Problem): Question {
  switch (problem.kind) {
    case 'to-binary':
      return toBinary(BigInt(problem.number));
    case 'from-binary':
      return fromBinary(BigInt(problem.number));
    case 'nim-sum':
      return findNimSum(problem.numbers.map(BigInt));
    case 'missing-pile':
      return missingPile(problem.numbers.map(BigInt));
    case 'who-wins':
      return whoWins(positionOf(problem.position));
    case 'winning-moves':
      return winningMoves(positionOf(problem.position));
    case 'misere':
      return misere(positionOf(problem.position));
    case 'limited-pile':
      return limitedPile(positionOf(problem.position) as Pile);
    case 'losing-sizes':
      return losingSizes(positionOf(problem.position) as Pile);
    case 'mex':
      return findMex(problem.numbers);
    case 'values':
      return pileValues(positionOf(problem.position) as Pile);
    case 'sum':
      return sumOfGames(positionOf(problem.position));
    case 'hex-chain':
      return findChain(positionOf(problem.position));
    case 'hex-move':
      return findCell(positionOf(problem.position), problem.bridges);
  }
}

export function makeSheets(order: Order): Sheet[] {
  return deal(order).map((version) =>
    version.map(({ topic, problems }, index) => ({
      topic,
      from: version.slice(0, index).flatMap((earlier) => earlier.problems).length + 1,
      questions: problems.map(questionFor),
    })),
  );
}
