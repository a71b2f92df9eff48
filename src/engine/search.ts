import { after, type Move, type Outcome, type Position } from './game.ts';
import { createMeter } from './meter.ts';
import { seeded, shuffled, type Random } from './random.ts';

/** What a search may spend. The same seed and nodes always give the same answer. */
export interface Budget {
  readonly seed: number;
  /** How many positions may be looked at. */
  readonly nodes: number;
  /** Asked every so often with the nodes spent so far. An extra stop, never the only one. */
  readonly outOfTime?: (nodesSpent: number) => boolean;
}

export type Verdict =
  { readonly outcome: Outcome } | { readonly outcome: 'unknown'; readonly reason: string };

export interface WinningMoves {
  readonly winningMoves: readonly Move[];
  /** False where the budget or the limit cut the list short. */
  readonly complete: boolean;
}

export interface Search {
  /** Later calls reuse what earlier ones found, and share their budget. */
  solve(position: Position): Verdict;
  nodesSpent(): number;
  /** The move by which it proved a win, which may be far cheaper than trying each move. */
  winningMove?(position: Position): Move | undefined;
  /** For a search that can list a solved position's winning moves without trying each move. */
  winningMoves?(position: Position): WinningMoves;
  /** How a position that it has solved was settled, in a sentence. */
  reason?(position: Position): string;
}

interface Frame {
  readonly position: Position;
  readonly key: string;
  readonly untried: Iterator<Move>;
  best: Outcome;
}

const SHUFFLE_WINDOW = 8;

/** Tries every line of play, from the rules alone. It never consults a game's theory. */
export function createSearch(budget: Budget): Search {
  const solved = new Map<string, Outcome>();
  const random = seeded(budget.seed);
  const meter = createMeter(budget);

  /** The outcome if it is already known. Otherwise the position joins the line being searched. */
  function visit(position: Position, line: Frame[]): Outcome | undefined {
    const { game, state } = position;
    const key = `${game.name} ${game.key(state)}`;
    const known = game.ending(state) ?? solved.get(key);
    if (known) return known;
    meter.remember(key, line.length);
    line.push({ position, key, untried: looselyShuffled(game.moves(state), random), best: 'loss' });
    return undefined;
  }

  // The line is our own stack, because a game can be deeper than JavaScript's.
  function solve(root: Position): Verdict {
    const line: Frame[] = [];
    let next: Position | undefined = root;
    for (;;) {
      const stop = next && meter.spend();
      if (stop) return { outcome: 'unknown', reason: stop };

      const found = next ? visit(next, line) : finish(line);
      const frame = line.at(-1);
      if (!frame) return { outcome: found as Outcome };

      if (found === 'loss') frame.best = 'win';
      if (found === 'draw') frame.best = 'draw';
      const move = frame.best === 'win' ? undefined : frame.untried.next();
      next = move && !move.done ? after(frame.position, move.value) : undefined;
    }
  }

  function finish(line: Frame[]): Outcome {
    const { key, best } = line.pop() as Frame;
    solved.set(key, best);
    return best;
  }

  return { solve, nodesSpent: meter.nodesSpent };
}

/** Shuffles a few moves at a time, since there may be too many to list. */
function* looselyShuffled(moves: Iterable<Move>, random: Random): Generator<Move> {
  let window: Move[] = [];
  for (const move of moves) {
    if (window.push(move) < SHUFFLE_WINDOW) continue;
    yield* shuffled(window, random);
    window = [];
  }
  yield* shuffled(window, random);
}
