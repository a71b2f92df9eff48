// Tries the three obligations on every small position. It can refute any rule, decidable or not.
import { indices } from '../iterables.ts';
import type { MoveFormula } from './conjecture.ts';
import type { Effort } from './effort.ts';
import type { Findings, Problem, Sizes, Step } from './findings.ts';
import { evaluate, holds, type Condition } from './formula.ts';

/** The largest total that is tried, by the number of piles. Each takes some tens of milliseconds. */
const TOTALS = [0, 2000, 200, 48, 24, 15, 11, 7, 5, 4, 3];

/** A rule may be long, and its numbers huge, so even one position is real work. */
const STEPS_A_POSITION = 200;

export interface Trial extends Problem {
  readonly upTo: number;
  readonly effort: Effort;
}

export function usualTotal({ pileCount, countsUp }: Problem): number {
  const most = TOTALS[pileCount] as number;
  return countsUp && countsUp.largest < most ? Number(countsUp.largest) : most;
}

/** A game that counts up may have no positions but the small ones. */
export const triesEverything = ({ countsUp, upTo }: Trial): boolean =>
  countsUp?.largest === BigInt(upTo);

/** Visits each in the order of `comesBefore`, with its place in a table. The list is reused. */
function forSmallPositions(trial: Trial, visit: (piles: Sizes, cell: number) => void): void {
  const { upTo } = trial;
  const sizes = indices(upTo + 1).map(BigInt);
  const piles: bigint[] = [];
  function share(left: number, place: number, cell: number): void {
    if (place === trial.pileCount) {
      trial.effort.spend(STEPS_A_POSITION);
      return visit(piles, cell);
    }
    for (let size = place === trial.pileCount - 1 ? left : 0; size <= left; size++) {
      piles[place] = sizes[size] as bigint;
      share(left - size, place + 1, cell * (upTo + 1) + size);
    }
  }
  for (let total = 0; total <= upTo; total++) share(total, 0, 0);
}

export function firstSmall(trial: Trial, isIt: (piles: Sizes) => boolean): Sizes | undefined {
  let found: Sizes | undefined;
  forSmallPositions(trial, (piles) => {
    if (!found && isIt(piles)) found = [...piles];
  });
  return found;
}

const allows = (condition: Condition | undefined, piles: Sizes): boolean =>
  !condition || holds(condition, piles);

export function trySmallPositions(trial: Trial): Findings {
  const { countsUp, rule } = trial;
  if (!countsUp) return tryObligations(trial);
  const { solution } = countsUp;
  const differs = firstSmall(trial, (at) => evaluate(rule, at) !== evaluate(solution, at));
  return { ...(triesEverything(trial) && tryObligations(trial)), differs };
}

function tryObligations(trial: Trial): Findings {
  const { rule, pileCount, countsUp, lastMoveLoses, upTo } = trial;

  // The table numbers the different things that the rule says, since a value may be huge.
  const labels = new Map<boolean | bigint, number>();
  const table = new Int32Array((upTo + 1) ** pileCount);
  forSmallPositions(trial, (piles, cell) => {
    const says = evaluate(rule, piles);
    if (!labels.has(says)) labels.set(says, labels.size);
    table[cell] = labels.get(says) as number;
  });
  const sayings = [...labels.keys()];

  const strideOf = (move: MoveFormula): number =>
    move.piles.reduce((sum, place) => sum + (upTo + 1) ** (pileCount - 1 - place), 0);
  const moves = trial.moves.map((move) => ({
    move,
    stride: countsUp ? strideOf(move) : -strideOf(move),
    amounts: indices(upTo + 1).filter((one) => one > 0 && allows(move.amounts, [BigInt(one)])),
  }));

  const reachedFrom = new Int32Array(labels.size).fill(-1);
  /** Notes the labels that one kind of move reaches. Gives the least amount that keeps the label, or 0. */
  function visitOptions(cell: number, stride: number, amounts: number[], room: number): number {
    let keeping = 0;
    for (let at = 0; at < amounts.length && (amounts[at] as number) <= room; at++) {
      const reached = table[cell + (amounts[at] as number) * stride] as number;
      reachedFrom[reached] = cell;
      if (keeping === 0 && reached === table[cell]) keeping = amounts[at] as number;
    }
    return keeping;
  }
  const reaches = (cell: number, says: boolean | bigint): boolean =>
    labels.has(says) && reachedFrom[labels.get(says) as number] === cell;

  const found: Findings = {};
  forSmallPositions(trial, (piles, cell) => {
    let isOver = true;
    let keeping: Step | undefined;
    for (const { move, stride, amounts } of moves) {
      let room = upTo;
      for (const place of move.piles)
        room = Math.min(room, countsUp ? upTo - Number(piles[place]) : Number(piles[place]));
      if ((amounts[0] ?? Infinity) > room || !allows(move.when, piles)) continue;
      isOver = false;
      const amount = visitOptions(cell, stride, amounts, room);
      if (amount > 0 && !keeping) keeping = { move, amount: BigInt(amount) };
    }

    const says = sayings[table[cell] as number] as boolean | bigint;
    if (isOver) {
      if (says !== (rule.about === 'value' ? 0n : !lastMoveLoses))
        found.ends ??= { piles: [...piles] };
    } else if (typeof says === 'boolean') {
      if (says && keeping) found.every ??= { piles: [...piles], step: keeping };
      if (!says && !reaches(cell, true)) found.some ??= { piles: [...piles] };
    } else if (says < 0n) {
      found.some ??= { piles: [...piles] };
    } else {
      if (keeping) found.every ??= { piles: [...piles], step: keeping };
      let missing = 0n;
      while (missing < says && reaches(cell, missing)) missing++;
      if (missing < says) found.some ??= { piles: [...piles], missing };
    }
  });
  return found;
}
