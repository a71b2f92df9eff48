import type { Move, Outcome, Position } from './game.ts';
import { turns, type Playthrough, type Turn } from './playthrough.ts';
import type { Budget, Search } from './search.ts';
import { answer, createJudge } from './answer.ts';

export type Mark =
  /** The mover could win, and still can. */
  | { readonly kind: 'kept-win' }
  /** The mover could win, and after this move cannot. The better move is missing only past the budget. */
  | { readonly kind: 'threw-win'; readonly better: Move | undefined }
  /** No move would have won. */
  | { readonly kind: 'no-win' }
  | { readonly kind: 'unknown' };

/** One mark for each move. A move is only ever blamed on proof. */
export function review(playthrough: Playthrough, budget: Budget, search?: Search): Mark[] {
  const judge = createJudge(budget, search);
  const outcomes = new WeakMap<Position, Outcome | 'unknown'>();

  function outcomeOf(position: Position): Outcome | 'unknown' {
    const outcome = outcomes.get(position) ?? judge(position).outcome;
    outcomes.set(position, outcome);
    return outcome;
  }

  function mark({ before, after }: Turn): Mark {
    const left = outcomeOf(after);
    if (left === 'loss') return { kind: 'kept-win' };
    const had = outcomeOf(before);
    if (had === 'loss' || had === 'draw') return { kind: 'no-win' };
    if (had === 'unknown' || left === 'unknown') return { kind: 'unknown' };
    const better = search?.winningMove
      ? search.winningMove(before)
      : answer(before, budget).winningMoves[0];
    return { kind: 'threw-win', better };
  }

  if (playthrough.start.game.theory) return Array.from(turns(playthrough), mark);
  // A search starts from the end, so that the opening cannot use up what would settle the rest.
  return [...turns(playthrough)].reverse().map(mark).reverse();
}
