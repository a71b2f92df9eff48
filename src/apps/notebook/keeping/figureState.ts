// The positions on show in a lesson's figure, from the state that its own link holds.
import * as v from 'valibot';
import { MatchSchema, playthroughOf } from '#gameplay/match.ts';
import { formatPosition } from '#engine/game.ts';
import { boardOf, PaintingSchema } from '#games/hex/figures/painting.ts';
import { hexGame, hexSetUp } from '#games/hex/rules.ts';
import { parsePosition } from '#games/notation.ts';
import type { Board } from '#games/hex/board.ts';
import type { Pair } from '#games/hex/stealing.ts';
import { momentsOf, runSchema } from '#games/hex/figures/stealing/run.ts';

function hexOf(board: Board): string {
  const next = board.cells.filter(Boolean).length % 2 === 0 ? 'first' : 'second';
  return formatPosition({ game: hexGame(), state: hexSetUp(board, next) });
}

/** Undefined where the state holds none. `opening` is the position that the figure starts with. */
export function positionsInState(state: unknown, opening: string): string[] | undefined {
  const { match, position, sizes, size, painting, run, columns, rows } = Object(state);
  if (v.is(MatchSchema, match)) {
    const played = playthroughOf(match, parsePosition);
    return played.ok ? [formatPosition(played.value.position)] : undefined;
  }
  if (typeof position === 'string') return [position];
  const piles = sizes ?? [size];
  if (v.is(v.array(v.number()), piles)) return [opening.replace(/\d.*/, piles.join(' '))];
  if (v.is(PaintingSchema, painting)) return [hexOf(boardOf(painting))];
  if (typeof columns === 'number' && typeof rows === 'number') return [`chomp ${columns}x${rows}`];
  const role = run?.spares?.length > 0 ? 'thief' : 'black';
  if (!v.is(runSchema(role), run)) return undefined;
  const { a, b } = momentsOf(run, role)[run.cursor] as Pair;
  return [hexOf(a), hexOf(b)];
}
