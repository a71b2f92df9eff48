// The second player's strategy on a ring: leave two equal rows, then copy each move in the other.
import type { Move } from '#engine/game.ts';
import { formatArc, parseArc, placesOf, type Arc } from './rules.ts';

/**
 * The reply to the last of these moves, on a ring of 4 or more that began full.
 * It is legal whenever all the replies before it came from here.
 */
export function mirrorMove(size: number, moves: readonly Move[]): Move | undefined {
  if (size < 4 || moves.length % 2 === 0) return undefined;
  const [opening, last] = [moves[0], moves.at(-1)].map((move) => parseArc(move as Move)) as [
    Arc,
    Arc,
  ];
  if (moves.length === 1) {
    const row = size - opening.length;
    const length = row % 2 === 0 ? 2 : 1;
    return formatArc({
      first: (opening.first + opening.length + (row - length) / 2) % size,
      length,
    });
  }
  // The mirror runs through the middle of the first hole.
  const end = placesOf(last, size).at(-1) as number;
  const first = (2 * opening.first + opening.length - 1 - end + size) % size;
  return formatArc({ first, length: last.length });
}
