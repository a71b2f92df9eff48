// Tries the three obligations on every small position. It can refute any rule, decidable or not.
import { indices } from '../iterables.ts';
import type { MoveFormula } from './conjecture.ts';
import type { Findings, Problem, Sizes, Step } from './findings.ts';
import { evaluate, holds, type Condition } from './formula.ts';

/** The largest total that is tried, by the number of piles. Each takes some tens of milliseconds. */
const TOTALS = [0, 2000, 200, 48, 24, 15, 11, 7, 5, 4, 3];

export function totalTried({ pileCount, countsUp }: Problem): number {
  const most = TOTALS[pileCount] as number;
  return countsUp && countsUp.largest < most ? Number(countsUp.largest) : most;
}

/** A game that counts up may have no positions but the small ones. */
export const triesEverything = (problem: Problem): boolean =>
  problem.countsUp?.largest === BigInt(totalTried(problem));

/** Visits each in the order of `comesBefore`, with its place in a table. The list is reused. */
function forSmallPositions(problem: Problem, visit: (piles: Sizes, cell: number) => void): void {
  const upTo = totalTried(problem);
  const sizes = indices(upTo + 1).map(BigInt);
  const piles: bigint[] = [];
  function share(left: number, place: number, cell: number): void {
    if (place === problem.pileCount) return visit(piles, cell);
    for (let size = place === problem.pileCount - 1 ? left : 0; size <= left; size++) {
      piles[place] = sizes[size] as bigint;
      share(left - size, place + 1, cell * (upTo + 1) + size);
    }
  }
  for (let total = 0; total <= upTo; total++) share(total, 0, 0);
}

export function firstSmall(problem: Problem, isIt: (piles: Sizes) => boolean): Sizes | undefined {
  let found: Sizes | undefined;
  forSmallPositions(problem, (piles) => {
    if (!found && isIt(piles)) found = [...piles];
  });
  return found;
}

const allows = (condition: Condition | undefined, piles: Sizes): boolean =>
  !condition || holds(condition, piles);

export function trySmallPositions(problem: Problem): Findings {
  const { countsUp, rule } = problem;
  if (!countsUp) return tryObligations(problem);
  const { solution } = countsUp;
  const differs = firstSmall(problem, (at) => evaluate(rule, at) !== evaluate(solution, at));
  return { ...(triesEverything(problem) && tryObligations(problem)), differs };
}

function tryObligations(problem: Problem): Findings {
  const { rule, pileCount, countsUp, lastMoveLoses } = problem;
  const upTo = totalTried(problem);

  // The table numbers the different things that the rule says, since a value may be huge.
  const labels = new Map<boolean | bigint, number>();
  const table = new Int32Array((upTo + 1) ** pileCount);
  forSmallPositions(problem, (piles, cell) => {
    const says = evaluate(rule, piles);
    if (!labels.has(says)) labels.set(says, labels.size);
    table[cell] = labels.get(says) as number;
  });
  const sayings = [...labels.keys()];

  const strideOf = (move: MoveFormula): number =>
    move.piles.reduce((sum, place) => sum + (upTo + 1) ** (pileCount - 1 - place), 0);
  const moves = problem.moves.map((move) => ({
    move,
    stride: countsUp ? strideOf(move) : -strideOf(move),
    amounts: indices(upTo + 1).filter((one) => one > 0 && allows(move.amounts, [BigInt(one)])),
  }));

  const found: Findings = {};
  const reachedFrom = new Int32Array(labels.size).fill(-1);
  forSmallPositions(problem, (piles, cell) => {
    const label = table[cell] as number;
    let isOver = true;
    let keeping: Step | undefined;
    for (const { move, stride, amounts } of moves) {
      let room = upTo;
      for (const place of move.piles)
        room = Math.min(room, countsUp ? upTo - Number(piles[place]) : Number(piles[place]));
      if (room === 0 || !allows(move.when, piles)) continue;
      for (const amount of amounts) {
        if (amount > room) break;
        const reached = table[cell + amount * stride] as number;
        reachedFrom[reached] = cell;
        isOver = false;
        if (reached === label) keeping ??= { move, amount: BigInt(amount) };
      }
    }

    const says = sayings[label] as boolean | bigint;
    const reaches = (what: boolean | bigint): boolean =>
      labels.has(what) && reachedFrom[labels.get(what) as number] === cell;
    if (isOver) {
      if (says !== (rule.about === 'value' ? 0n : !lastMoveLoses))
        found.ends ??= { piles: [...piles] };
    } else if (typeof says === 'boolean') {
      if (says && keeping) found.every ??= { piles: [...piles], step: keeping };
      if (!says && !reaches(true)) found.some ??= { piles: [...piles] };
    } else if (says < 0n) {
      found.some ??= { piles: [...piles] };
    } else {
      if (keeping) found.every ??= { piles: [...piles], step: keeping };
      let missing = 0n;
      while (missing < says && reaches(missing)) missing++;
      if (missing < says) found.some ??= { piles: [...piles], missing };
    }
  });
  return found;
}
