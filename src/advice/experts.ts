// The best method for each game. This brings in the Hex solver and player, so it is for the
// worker, the command line and the build: a page's own scripts must not import it.
import { asPart, type Position } from '#engine/game.ts';
import type { Playthrough } from '#engine/playthrough.ts';
import type { Budget, Search } from '#engine/search.ts';
import { isHex } from '#games/hex/rules.ts';
import { answer, outcomeOnly, type Answer } from '#engine/answer.ts';
import { chooseHexMove } from '#games/hex/opponent.ts';
import { createHexSearch } from '#games/hex/search.ts';
import { createImpartialSearch } from './impartial/impartialSearch.ts';
import { isWithinReach } from './impartial/reach.ts';
import { createValuer, type Valuer } from './impartial/valuer.ts';
import { chooseMove, type Choice, type Level } from '#engine/opponents.ts';
import { isPlayedPerfectly } from './perfection.ts';
import { review, type Mark } from '#engine/review.ts';

function specialSearch(position: Position, budget: Budget, valuer?: Valuer): Search | undefined {
  return isHex(position)
    ? createHexSearch(position, budget)
    : createImpartialSearch(position, budget, valuer);
}

export function expertAnswer(position: Position, budget: Budget): Answer {
  const valuer = createValuer(budget);
  const found = answer(position, budget, specialSearch(position, budget, valuer));
  const part = asPart(position);
  if (!part) return found;
  if (found.outcome !== 'win') return { ...found, grundy: found.outcome === 'loss' ? 0n : null };
  const value = valuer.value(part);
  return { ...found, grundy: value.ok ? value.value : null };
}

/** Who wins. It may list no moves. */
export function expertOutcome(position: Position, budget: Budget): Answer {
  return outcomeOnly(position, budget, specialSearch(position, budget));
}

/** Whether `expertMove` is sure to be exact from here to the end, on the standard budget. */
export function isExpertPerfect(position: Position): boolean {
  return isPlayedPerfectly(position) || isWithinReach(position);
}

/** The game must not be over. */
export function expertMove(position: Position, level: Level, budget: Budget): Choice {
  return isHex(position)
    ? chooseHexMove(position, level, budget)
    : chooseMove(position, level, budget, createImpartialSearch(position, budget));
}

export function expertReview(playthrough: Playthrough, budget: Budget): Mark[] {
  return review(playthrough, budget, specialSearch(playthrough.start, budget));
}
