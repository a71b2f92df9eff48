import type { Part, Position } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { count, listed, withCommas } from '#engine/words.ts';
import { isRing, rowsOfRing } from '#games/circle/rules.ts';
import type { Piles } from '#games/common/piles.ts';
import { hasPileRule } from '#games/octal/rules.ts';
import { isSum } from '#games/sum/rules.ts';
import { RING_ROW, type PileRule } from '#engine/sequences/rule.ts';
import type { Valuer } from './valuer.ts';

const MOST_LISTED = 12;

/** Where a position's value comes from, and what follows from it. */
export function valueReason(part: Part, valuer: Valuer): string {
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

function origin(position: Position, total: bigint, valuer: Valuer): string {
  function ofPiles(noun: string, rule: PileRule, piles: Piles): string {
    const { valueOf, period } = unwrap(valuer.lookUp(rule, piles));
    const repeats = period
      ? `Values are proved to repeat every ${withCommas(period.length)}, from ${withCommas(period.from)} on. `
      : '';
    return repeats + added(noun, piles.map(valueOf), total);
  }

  if (isSum(position)) {
    return added(
      'game',
      position.state.map((part) => unwrap(valuer.value(part))),
      total,
    );
  }
  if (hasPileRule(position)) {
    const { pileRule } = position.game;
    const noun = /^(kayles|octal)/.test(pileRule.name) ? 'row' : 'pile';
    return ofPiles(noun, pileRule, position.state);
  }
  if (isRing(position) && position.state.includes('.')) {
    const rows = rowsOfRing(position.state).map(({ length }) => BigInt(length));
    return ofPiles('unbroken row', RING_ROW, rows);
  }
  return `The mex of the values that its moves leave is ${total}.`;
}
