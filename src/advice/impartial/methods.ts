// The exact ways to settle an impartial game that are quicker than the general search.
import { nimSum } from '#engine/binary.ts';
import { after, type Move, type Part, type Position } from '#engine/game.ts';
import { mapped, ok, readEach, unwrap, type Failure, type Result } from '#engine/result.ts';
import type { Budget } from '#engine/search.ts';
import { listed, withCommas } from '#engine/words.ts';
import { isRing, rowsOfRing } from '#games/circle/rules.ts';
import { ruleOf } from '#games/family.ts';
import { misereNim, nim } from '#games/nim/rules.ts';
import type { Piles } from '#games/common/piles.ts';
import { formatPartMove, isSum, partsOf } from '#games/sum/rules.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { createMisereRowSearch } from './misereRows.ts';
import { movesInPile } from './pileMoves.ts';
import { valueReason } from './reasons.ts';
import type { Valuer } from './valuer.ts';
import {
  asWythoff,
  isWythoffLoss,
  wythoffReason,
  wythoffWins,
  type TwoPiles,
} from '#games/multiheap/wythoff.ts';

export interface Method {
  /** Whether the player to move wins, or why that is unknown. */
  wins(position: Position): Result<boolean>;
  /** Of a position that wins. A failure among them means that some may be missing. */
  winningMoves(position: Position): Iterable<Move | Failure>;
  /** Of a position that it has settled. */
  reason(position: Position): string;
}

function* byTryingEach(wins: Method['wins'], position: Position): Generator<Move | Failure> {
  for (const move of position.game.moves(position.state)) {
    const reply = wins(after(position, move));
    if (!reply.ok) yield reply;
    else if (!reply.value) yield move;
  }
}

/** Sprague and Grundy: a position loses just when its value is 0, and values add by nim-sum. */
export function byValues(valuer: Valuer): Method {
  return {
    wins: (position) => mapped(valuer.value(position as Part), (value) => value > 0n),
    *winningMoves(position) {
      const parts = partsOf(position as Part);
      const values = unwrap(readEach(parts, valuer.value));
      const total = nimSum(values);
      for (const [index, part] of parts.entries()) {
        const moves = valuer.movesTo(part, (values[index] as bigint) ^ total);
        if (!moves.ok) yield moves;
        else
          for (const move of moves.value)
            yield isSum(position) && typeof move === 'string' ? formatPartMove(index, move) : move;
      }
    },
    reason: (position) => valueReason(position as Part, valuer),
  };
}

/** For a multiple-heap position that has lost its extra move. */
export function byBoutonsRule(start: Position): Method {
  const { theory } = ruleOf(start) === 'misere' ? misereNim : nim;
  return {
    wins: ({ state }) => ok(theory.outcome(state as Piles) === 'win'),
    winningMoves: ({ state }) => theory.winningMoves(state as Piles),
    reason: ({ state }) =>
      `The move in every pile is gone, so this is Nim. ${theory.reason(state as Piles)}`,
  };
}

export function byGoldenRatio(): Method {
  const read = (position: Position): [TwoPiles, boolean] => [
    asWythoff(position) as TwoPiles,
    ruleOf(position) === 'misere',
  ];
  return {
    wins(position) {
      const [{ sizes }, misere] = read(position);
      return ok(!isWythoffLoss(sizes, misere));
    },
    winningMoves: (position) => wythoffWins(...read(position)),
    reason: (position) => wythoffReason(...read(position)),
  };
}

/**
 * Ferguson, 1974: in a subtraction game, a pile of value 0 that has a move can reach value 1.
 * That is all that the proof of misère Nim needs, so its rule holds for the piles' values.
 */
export function byFergusonsRule(rule: PileRule, valuer: Valuer): Method {
  function valuesIn({ state }: Position): Result<bigint[]> {
    const piles = state as Piles;
    return mapped(valuer.lookUp(rule, piles), ({ valueOf }) =>
      piles.map((size) => BigInt(valueOf(size))),
    );
  }
  const wins: Method['wins'] = (position) =>
    mapped(valuesIn(position), (values) => misereNim.theory.outcome(values) === 'win');

  return {
    wins,
    *winningMoves(position) {
      // Counts stand in for the other piles, so that 1,000 piles do not cost 1,000² steps.
      const piles = position.state as Piles;
      const lookup = unwrap(valuer.lookUp(rule, piles));
      const values = piles.map(lookup.valueOf);
      const total = values.reduce((sum, value) => sum ^ value, 0);
      const big = values.filter((value) => value > 1).length;
      for (const [pile, size] of piles.entries()) {
        const own = values[pile] as number;
        const othersAreSmall = big === (own > 1 ? 1 : 0);
        yield* movesInPile(
          position,
          rule,
          lookup,
          { pile, size },
          total ^ own ^ (othersAreSmall ? 1 : 0),
          valuer.outOfTime,
        );
      }
    },
    reason(position) {
      const values = unwrap(valuesIn(position));
      const which = values.length > 12 ? '' : `, here ${listed(values)},`;
      return `By Ferguson’s theorem, a misère subtraction game is played as misère Nim on its piles’ values${which} and in misère Nim those ${unwrap(wins(position)) ? 'win' : 'lose'} for the player to move.`;
    },
  };
}

export function byMisereRows(rule: PileRule, budget: Budget): Method {
  const search = createMisereRowSearch(rule, budget);

  function wins(position: Position): Result<boolean> {
    if (!isRing(position)) return search.wins(position.state as Piles);
    const ring = position.state;
    if (ring.includes('.'))
      return search.wins(rowsOfRing(ring).map(({ length }) => BigInt(length)));
    const replies = readEach([...position.game.moves(ring)], (move) => wins(after(position, move)));
    return mapped(replies, (all) => all.includes(false));
  }

  return {
    wins,
    winningMoves: (position) => byTryingEach(wins, position),
    reason: () =>
      `Misère rows do not add, so a search tried every line of play, in ${withCommas(search.nodesSpent())} different positions.`,
  };
}
