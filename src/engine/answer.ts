import { after, asPart, type Move, type Outcome, type Position } from './game.ts';
import { firstOf } from './iterables.ts';
import {
  createSearch,
  MOST_WINNING_MOVES,
  type Budget,
  type Search,
  type Verdict,
  type WinningMoves,
} from './search.ts';
import { count, withCommas } from './words.ts';

/** Who wins with best play, and how. "Unknown" is an answer too: nothing here is a guess. */
export interface Answer extends WinningMoves {
  readonly outcome: Outcome | 'unknown';
  readonly reason: string;
  /** For an impartial game under normal play. Null where it is out of reach. */
  readonly grundy?: bigint | null | undefined;
}

export { MOST_WINNING_MOVES };
export { STANDARD_BUDGET } from './levels.ts';

/** By formula where the game has one, and otherwise by the search given or the general one. */
export function answer(position: Position, budget: Budget, search?: Search): Answer {
  const { theory } = position.game;
  if (!theory) return answerBySearch(position, budget, search);
  const { state } = position;
  const moves = firstOf(theory.winningMoves(state), MOST_WINNING_MOVES + 1);
  return {
    outcome: theory.outcome(state),
    reason: theory.reason(state),
    winningMoves: moves.slice(0, MOST_WINNING_MOVES),
    complete: moves.length <= MOST_WINNING_MOVES,
    grundy: asPart(position) && theory.grundy?.(state),
  };
}

export function answerBySearch(
  position: Position,
  budget: Budget,
  search = createSearch(budget),
): Answer {
  const verdict = search.solve(position);
  if (verdict.outcome === 'unknown') return { ...verdict, winningMoves: [], complete: false };

  const moves =
    verdict.outcome === 'win'
      ? (search.winningMoves?.(position) ?? tryEachMove(position, search))
      : { winningMoves: [], complete: true };
  return { outcome: verdict.outcome, reason: searchReason(position, search), ...moves };
}

function tryEachMove(position: Position, search: Search): WinningMoves {
  const proved = search.winningMove?.(position);
  const winningMoves: Move[] = [];
  let complete = true;
  for (const move of position.game.moves(position.state)) {
    const { outcome } = search.solve(after(position, move));
    if (
      outcome === 'unknown' ||
      (outcome === 'loss' && winningMoves.length === MOST_WINNING_MOVES)
    ) {
      complete = false;
      break;
    }
    if (outcome === 'loss') winningMoves.push(move);
  }
  if (proved && !winningMoves.includes(proved)) winningMoves.push(proved);
  return { winningMoves, complete };
}

/** Who wins, without the cost of listing the moves. */
export function outcomeOnly(
  position: Position,
  budget: Budget,
  search = createSearch(budget),
): Answer {
  if (position.game.theory) return answer(position, budget);
  const verdict = search.solve(position);
  const reason = verdict.outcome === 'unknown' ? verdict.reason : searchReason(position, search);
  const complete = verdict.outcome === 'loss' || verdict.outcome === 'draw';
  return { outcome: verdict.outcome, reason, winningMoves: [], complete };
}

function searchReason(position: Position, search: Search): string {
  if (search.reason) return search.reason(position);
  const nodes = search.nodesSpent();
  const looked = nodes === 1 ? count(1, 'position') : `${withCommas(nodes)} positions`;
  return `A search from the rules alone settled it after looking at ${looked}.`;
}

/** Judges many positions on one budget, each by formula or else by a shared search. */
export function createJudge(
  budget: Budget,
  search = createSearch(budget),
): (position: Position) => Verdict {
  return (position) => {
    const { theory } = position.game;
    return theory ? { outcome: theory.outcome(position.state) } : search.solve(position);
  };
}
