// Facts about whole runs of piles or rings.
import { createJudge, STANDARD_BUDGET } from '#engine/answer.ts';
import { specialSearch } from '#advice/experts.ts';
import type { Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { fail, mapped, ok, readEach, type Result } from '#engine/result.ts';
import { listed, withCommas } from '#engine/words.ts';
import { parsePosition } from '#games/notation.ts';
import { provedPeriod, valuesToProve, type Period } from '#engine/sequences/period.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { firstValues } from '#engine/sequences/sequence.ts';
import { readPileRule } from './props.ts';

const MOST_VALUES = 4000;

/** Splits "kayles 0..12" into its game and its sizes. */
function readRun(text: string): Result<{ game: string; sizes: number[] }> {
  const [, game, from, to] = /^(.+) (\d{1,3})\.\.(\d{1,3})$/.exec(text) ?? [];
  if (!game || Number(from) > Number(to))
    return fail('Give a game and a range of sizes, such as "kayles 0..12".');
  return ok({ game, sizes: indices(Number(to) + 1).slice(Number(from)) });
}

function sizesThat(wanted: 'win' | 'loss'): (text: string) => Result<string> {
  return (text) => {
    const run = readRun(text);
    if (!run.ok) return run;
    const { game, sizes } = run.value;
    const positions = readEach(sizes, (size) => parsePosition(`${game} ${size}`));
    if (!positions.ok) return positions;
    const search = specialSearch(positions.value[0] as Position, STANDARD_BUDGET);
    const judge = createJudge(STANDARD_BUDGET, search);
    const outcomes = positions.value.map((position) => judge(position).outcome);
    if (outcomes.includes('unknown')) return fail('Not all of these could be settled.');
    return ok(listed(sizes.filter((_size, index) => outcomes[index] === wanted)));
  };
}

function ofPeriod(
  say: (period: Period, rule: PileRule) => number,
): (text: string) => Result<string> {
  return (text) => {
    const rule = readPileRule(text);
    if (!rule.ok) return rule;
    const period = provedPeriod(rule.value, firstValues(rule.value, MOST_VALUES));
    return period
      ? ok(withCommas(say(period, rule.value)))
      : fail(`No period is proved by ${withCommas(MOST_VALUES)} values.`);
  };
}

function values(text: string): Result<string> {
  const run = readRun(text);
  if (!run.ok) return run;
  const { game, sizes } = run.value;
  return mapped(readPileRule(game), (rule) =>
    firstValues(rule, (sizes.at(-1) as number) + 1)
      .slice(sizes[0])
      .join(', '),
  );
}

function firstDifference(text: string): Result<string> {
  const rules = readEach(text.split('|'), readPileRule);
  if (!rules.ok) return rules;
  const [one, other] = rules.value.map((rule) => firstValues(rule, MOST_VALUES));
  const size = other ? (one?.findIndex((value, pile) => value !== other[pile]) ?? -1) : -1;
  return size < 0
    ? fail(`Give two rules, "A | B", that differ within ${withCommas(MOST_VALUES)} values.`)
    : ok(withCommas(size));
}

export const sequenceFacts = {
  values,
  winningSizes: sizesThat('win'),
  losingSizes: sizesThat('loss'),
  period: ofPeriod(({ length }) => length),
  periodFrom: ofPeriod(({ from }) => from),
  valuesToProve: ofPeriod((period, rule) => valuesToProve(rule, period)),
  firstDifference,
};
