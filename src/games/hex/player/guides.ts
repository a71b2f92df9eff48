// What the solver tells the tree search about a position of ordinary Hex.
import { emptyCells } from '../board.ts';
import type { Meter } from '#engine/meter.ts';
import { survey, type Survey } from '../solver/survey.ts';
import type { Guidance, Guide } from './tree.ts';

const SHARPNESS = 0.85;

/** In nodes. */
const surveyCost = (empties: number): number => 10 + empties ** 2 / 60;

/** The solver's guesses are sharper than a search that weighs many moves should trust. */
function softened(moves: Survey['moves']): Guidance['moves'] {
  const weights = moves.map(({ promise }) => promise ** SHARPNESS);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return moves.map(({ cell }, index) => ({ cell, promise: (weights[index] as number) / total }));
}

/** For boards that fit the solver's kernel. It rules out only what is proved useless. */
export function exactGuide(meter: Meter, owner: object): Guide {
  return (board, next) => {
    meter.spend(Math.min(meter.left(), surveyCost(emptyCells(board).length)));
    const { proof, moves, dead, captured } = survey(board, next, owner);
    const settled = { first: [...captured.first, ...dead], second: captured.second };
    return { proof, moves: softened(moves), settled };
  };
}
