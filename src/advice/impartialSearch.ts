// The exact ways to settle an impartial game that are quicker than the general search.
import { nimSum } from '#engine/binary.ts';
import {
  after,
  formatPartMove,
  partsOf,
  type Move,
  type Part,
  type Position,
  type ValueTable,
} from '#engine/game.ts';
import { mapped, readEach, unwrap, type Failure, type Result } from '#engine/result.ts';
import { searchBy, type Budget, type Method, type Search } from '#engine/search.ts';
import { isSubtraction } from '#engine/sequences/rule.ts';
import { count, listed, withCommas } from '#engine/words.ts';
import type { Piles } from '#games/common/piles.ts';
import { misereNim } from '#games/nim/rules.ts';
import { createMisereRowSearch } from './misereRows.ts';
import { createValuer, type Valuer } from './valuer.ts';

/** For a sum, or a game with a table of values: settles this position and all that follow from it. */
export function createImpartialSearch(
  { game }: Position,
  budget: Budget,
  valuer = createValuer(budget),
): Search | undefined {
  const { table } = game;
  if (!game.isMisere) return table || game.parts ? searchBy(byValues(valuer)) : undefined;
  return (
    table &&
    searchBy(
      isSubtraction(table.rule) ? byFergusonsRule(table, valuer) : byMisereRows(table, budget),
    )
  );
}

/** Sprague and Grundy: a position loses just when its value is 0, and values add by nim-sum. */
function byValues(valuer: Valuer): Method {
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
            yield position.game.parts && typeof move === 'string'
              ? formatPartMove(index, move)
              : move;
      }
    },
    reason: (position) => valueReason(position as Part, valuer),
  };
}

const MOST_LISTED = 12;

/** Where a position's value comes from, and what follows from it. */
function valueReason(part: Part, valuer: Valuer): string {
  if (part.game.ending(part.state))
    return 'No move is left, so the other player made the last one.';
  const value = unwrap(valuer.value(part));
  const moral =
    value === 0n
      ? 'Every move leaves a value other than 0, and the other player can make it 0 again.'
      : 'That is not 0, so some move leaves a value of 0.';
  return `${origin(part, value, valuer)} ${moral}`;
}

function added(noun: string, values: readonly (bigint | number)[], total: bigint): string {
  if (values.length === 1) return `The ${noun} has value ${total}.`;
  const each = values.length > MOST_LISTED ? '' : ` ${listed(values)},`;
  return `The ${count(values.length, noun)} have values${each} whose nim-sum is ${total}.`;
}

function origin({ game, state }: Part, total: bigint, valuer: Valuer): string {
  if (game.parts) return added('game', unwrap(readEach(game.parts(state), valuer.value)), total);
  const piles = game.table?.piles(state);
  if (!piles || !game.table) return `The mex of the values that its moves leave is ${total}.`;
  const { valueOf, period } = unwrap(valuer.lookUp(game.table.rule, piles));
  const repeats = period
    ? `Values are proved to repeat every ${withCommas(period.length)}, from ${withCommas(period.from)} on. `
    : '';
  return repeats + added(game.table.noun, piles.map(valueOf), total);
}

/**
 * Ferguson, 1974: in a subtraction game, a pile of value 0 that has a move can reach value 1.
 * That is all that the proof of misère Nim needs, so its rule holds for the piles' values.
 */
function byFergusonsRule(table: ValueTable, valuer: Valuer): Method {
  function valuesIn({ state }: Position): Result<bigint[]> {
    const piles = state as Piles;
    return mapped(valuer.lookUp(table.rule, piles), ({ valueOf }) =>
      piles.map((size) => BigInt(valueOf(size))),
    );
  }
  const wins: Method['wins'] = (position) =>
    mapped(valuesIn(position), (values) => misereNim.theory.outcome(values) === 'win');

  return {
    wins,
    winningMoves(position) {
      // Counts stand in for the other piles, so that 1,000 piles do not cost 1,000² steps.
      const values = unwrap(valuesIn(position));
      const total = Number(nimSum(values));
      const big = values.filter((value) => value > 1n).length;
      return valuer.movesInPiles(table, position.state as Piles, (own) => {
        const othersAreSmall = big === (own > 1 ? 1 : 0);
        return total ^ own ^ (othersAreSmall ? 1 : 0);
      });
    },
    reason(position) {
      const values = unwrap(valuesIn(position));
      const which = values.length > MOST_LISTED ? '' : `, here ${listed(values)},`;
      return `By Ferguson’s theorem, a misère subtraction game is played as misère Nim on its piles’ values${which} and in misère Nim those ${unwrap(wins(position)) ? 'win' : 'lose'} for the player to move.`;
    },
  };
}

function byMisereRows(table: ValueTable, budget: Budget): Method {
  const search = createMisereRowSearch(table.rule, budget);

  function wins(position: Position): Result<boolean> {
    const { game, state } = position;
    const rows = table.piles(state);
    if (rows) return search.wins(rows);
    const replies = readEach([...game.moves(state)], (move) => wins(after(position, move)));
    return mapped(replies, (all) => all.includes(false));
  }

  return {
    wins,
    *winningMoves(position): Generator<Move | Failure> {
      for (const move of position.game.moves(position.state)) {
        const reply = wins(after(position, move));
        if (!reply.ok) yield reply;
        else if (!reply.value) yield move;
      }
    },
    reason: () =>
      `Misère rows do not add, so a search tried every line of play, in ${withCommas(search.nodesSpent())} different positions.`,
  };
}
