import { asPart, type Move, type Position } from '#engine/game.ts';
import type { Budget, Search, Verdict, WinningMoves } from '#engine/search.ts';
import { isRing } from '#games/circle/rules.ts';
import { ruleOf } from '#games/family.ts';
import { isPlainNim } from '#games/multiheap/rules.ts';
import { hasPileRule } from '#games/octal/rules.ts';
import { isSum, partsOf } from '#games/sum/rules.ts';
import { isSubtraction, RING_ROW } from '#engine/sequences/rule.ts';
import { MOST_WINNING_MOVES } from '#engine/answer.ts';
import {
  byBoutonsRule,
  byFergusonsRule,
  byGoldenRatio,
  byMisereRows,
  byValues,
  type Method,
} from './methods.ts';
import { createValuer, type Valuer } from './valuer.ts';
import { asWythoff } from '#games/multiheap/wythoff.ts';

function methodFor(start: Position, budget: Budget, valuer: Valuer): Method | undefined {
  if (asWythoff(start)) return byGoldenRatio();
  if (isPlainNim(start)) return byBoutonsRule(start);
  const rule = isRing(start) ? RING_ROW : hasPileRule(start) ? start.game.pileRule : undefined;
  if (ruleOf(start) === 'normal') return rule || isSum(start) ? byValues(valuer) : undefined;
  if (!rule) return undefined;
  return isSubtraction(rule) ? byFergusonsRule(rule, valuer) : byMisereRows(rule, budget);
}

/** Settles this position and all that follow from it. Undefined where the general search must. */
export function createImpartialSearch(
  start: Position,
  budget: Budget,
  valuer = createValuer(budget),
): Search | undefined {
  const method = methodFor(start, budget, valuer);
  return method && searchBy(method);
}

function searchBy(method: Method): Search {
  let asked = 0;

  function solve(position: Position): Verdict {
    asked++;
    const wins = method.wins(position);
    if (!wins.ok) return { outcome: 'unknown', reason: wins.error };
    return { outcome: wins.value ? 'win' : 'loss' };
  }

  function winningMoves(position: Position): WinningMoves {
    const moves: Move[] = [];
    let complete = true;
    for (const move of method.winningMoves(position)) {
      if (moves.length === MOST_WINNING_MOVES) return { winningMoves: moves, complete: false };
      if (typeof move === 'string') moves.push(move);
      else complete = false;
    }
    return { winningMoves: moves, complete };
  }

  return { solve, winningMoves, reason: method.reason, nodesSpent: () => asked };
}

/** The value of each game of a sum, or null where it is out of reach. */
export function partValues(position: Position, budget: Budget): (bigint | null)[] {
  const valuer = createValuer(budget);
  const whole = asPart(position);
  return (whole ? partsOf(whole) : []).map((part) => {
    const value = valuer.value(part);
    return value.ok ? value.value : null;
  });
}
