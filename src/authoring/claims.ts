import { answerBySearch } from '#engine/answer.ts';
import { expertAnswer } from '#advice/experts.ts';
import { after, formatPosition, type Position } from '#engine/game.ts';
import type { Budget } from '#engine/search.ts';
import { listed } from '#engine/words.ts';

export interface Claim {
  readonly wins?: boolean;
  readonly loses?: boolean;
  readonly draws?: boolean;
  /** A winning move leaves this position. */
  readonly to?: Position;
  /** The one winning move leaves this position. */
  readonly only?: Position;
  readonly nimSum?: bigint;
  readonly value?: bigint;
  readonly moves?: bigint;
  readonly winningMoves?: bigint;
  /** Settle it from the rules alone, with no formula. */
  readonly search?: boolean;
}

/** Why a claim about a position is false or unproved, or undefined when it holds. */
export function faultIn(position: Position, claim: Claim, budget: Budget): string | undefined {
  const { wins, loses, draws, to, only, nimSum, value, moves, winningMoves, search } = claim;
  if (
    ![wins, loses, draws, to, only].some(Boolean) &&
    (nimSum ?? value ?? moves ?? winningMoves) === undefined
  ) {
    return 'It claims nothing. Add wins, loses, draws, to, only, nimSum, value, moves or winningMoves.';
  }

  const found = (search ? answerBySearch : expertAnswer)(position, budget);
  if (found.outcome === 'unknown') return `The winner is unknown. ${found.reason}`;
  if (wins && found.outcome !== 'win') return `The player to move does not win. ${found.reason}`;
  if (loses && found.outcome !== 'loss') return `The player to move does not lose. ${found.reason}`;

  if (draws && found.outcome !== 'draw') return `It is not a draw. ${found.reason}`;

  if (value !== undefined) {
    const { grundy } = expertAnswer(position, budget);
    if (grundy === undefined) return 'Only an impartial game under normal play has a value.';
    if (grundy !== value) return `The value is ${grundy ?? 'out of reach'}.`;
  }
  const grundy = position.game.theory?.grundy?.(position.state);
  if (nimSum !== undefined && nimSum !== grundy) {
    return grundy === undefined ? 'A nim-sum needs normal play.' : `The nim-sum is ${grundy}.`;
  }
  const legal = position.game.countMoves(position.state);
  if (moves !== undefined && moves !== legal) return `The number of legal moves is ${legal}.`;

  const targets = found.winningMoves.map((move) => formatPosition(after(position, move)));
  const truth = `Winning moves leave: ${listed(targets) || 'nothing, as there are none'}.`;
  if ((only || winningMoves !== undefined) && !found.complete) {
    return 'Not every winning move could be listed.';
  }
  if ([to, only].some((target) => target && !targets.includes(formatPosition(target))))
    return truth;
  if (only && targets.length > 1) return truth;
  if (winningMoves !== undefined && winningMoves !== BigInt(targets.length)) return truth;
  return undefined;
}
