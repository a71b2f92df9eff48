// What the engine is sure to settle. It works by counting, so a page can ask without searching.
import { largest, total } from '#engine/binary.ts';
import type { Position } from '#engine/game.ts';
import { isChomp } from '#games/chomp/rules.ts';
import { isRing } from '#games/circle/rules.ts';
import { ruleOf } from '#games/family.ts';
import { isMultiheap, isStrict } from '#games/multiheap/rules.ts';
import type { Piles } from '#games/common/piles.ts';
import { hasPileRule } from '#games/octal/rules.ts';
import { isSum } from '#games/sum/rules.ts';
import { createLookups } from '#engine/sequences/lookup.ts';
import { isSubtraction, type PileRule } from '#engine/sequences/rule.ts';
import { MOST_VALUES, worstWork } from '#engine/sequences/sequence.ts';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { countStaircases } from '#games/common/staircases.ts';

/** Looking at an option in a table of values is this much cheaper than a position in a search. */
export const WORK_PER_NODE = 2000;
export const LARGEST_WYTHOFF_TABLE = 1000;

/** An opponent has half of its budget for finding a win. */
const NODES = STANDARD_BUDGET.nodes / 2;
/** There are 99,133 ways to lay out up to 36 objects in rows, which is within NODES. */
const MOST_MISERE_OBJECTS = 36;
/** What a page can spend on looking for a period without a stutter. */
const QUICK_WORK = 3_000_000;
const PILES_PER_NODE = 10;

function tableCost(rule: PileRule, piles: Piles): number {
  const most = largest(piles);
  const worst = most < MOST_VALUES ? worstWork(rule, Number(most) + 1) : Infinity;
  const work = worst > QUICK_WORK && createLookups(rule, QUICK_WORK)(most).ok ? QUICK_WORK : worst;
  return work / WORK_PER_NODE;
}

/** At worst, a search tries every move from every position that fits inside this one. */
function mostNodes(sizes: readonly (bigint | number)[], moves: bigint): number {
  if (moves > 1000) return Infinity;
  return countStaircases(sizes.map(Number).sort((one, other) => other - one)) * Number(moves);
}

/** The most nodes that it can take to settle a position, or to find its value if `asValue`. */
function cost(position: Position, asValue: boolean): number {
  const free = (isFree: boolean): number => (isFree ? 0 : Infinity);
  const isNormal = ruleOf(position) === 'normal';
  const { game, state } = position;
  if (game.theory) return 0;
  if (isSum(position)) return position.state.reduce((all, part) => all + cost(part, true), 0);
  if (isRing(position)) {
    return free(isNormal || position.state.replaceAll('.', '').length <= MOST_MISERE_OBJECTS);
  }
  if (hasPileRule(position)) {
    const rule = position.game.pileRule;
    if (isNormal || isSubtraction(rule)) return tableCost(rule, position.state);
    return free(total(position.state) <= MOST_MISERE_OBJECTS);
  }
  if (isMultiheap(position)) {
    if (position.game.mostFromEvery(position.state) === 0n) return 0;
    const piles = position.state.filter((size) => size > 0n || isStrict(position));
    if (piles.length <= 2) return free(!asValue || largest(piles) <= LARGEST_WYTHOFF_TABLE);
    // Each step of a search copies and sorts every pile.
    const weight = Math.max(1, position.state.length / PILES_PER_NODE);
    return mostNodes(piles, game.countMoves(state)) * weight;
  }
  if (isChomp(position)) return mostNodes(position.state, game.countMoves(state));
  // A smaller pile may have more moves than this one, but never more than it has matches.
  if ('onlyTakes' in game) return mostNodes(state as Piles, total(state as Piles));
  return Infinity;
}

/** Whether an impartial game is sure to be played exactly from here to the end. */
export function isWithinReach(position: Position): boolean {
  return cost(position, false) <= NODES;
}
