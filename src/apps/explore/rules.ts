// The rules that the explorer takes, as people type them and as they read.
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { readOctalCode } from '#games/octal/rules.ts';
import { readAmounts } from '#games/subtraction/rules.ts';
import { tidy } from '#engine/typing.ts';
import { GRUNDYS_GAME } from '#games/split/rules.ts';
import { KAYLES } from '#games/kayles/rules.ts';
import { octalRule, subtractionRule, type PileRule } from '#engine/sequences/rule.ts';

export type Kind = 'subtraction' | 'octal' | 'split';

const SQUARES = Array.from({ length: 31 }, (_, root) => (root + 1) ** 2);

/** Each with enough values to show what it is known for. */
export const PRESETS = [
  { title: 'Kayles', rule: KAYLES, length: 200 },
  { title: 'Dawson’s chess', rule: octalRule('0.137'), length: 340 },
  { title: 'Take 1, 3 or 4', rule: subtractionRule([1, 3, 4]), length: 50 },
  { title: 'Take a square, to 961', rule: subtractionRule(SQUARES), length: 1000 },
  { title: '0.161', rule: octalRule('0.161'), length: 2000 },
  { title: '0.36', rule: octalRule('0.36'), length: 2000 },
  { title: '0.16, slow to settle', rule: octalRule('0.16'), length: 2 ** 19 },
] as const;

export function kindOf({ name }: PileRule): Kind {
  if (name === 'split') return 'split';
  return name.startsWith('subtraction') ? 'subtraction' : 'octal';
}

export function amountsOf({ removals }: PileRule): number[] {
  return removals.map(({ take }) => take);
}

/** What stands in the rule's box: "1,3,4", "1..10" or "0.137". */
export function optionOf(rule: PileRule): string {
  if (kindOf(rule) !== 'subtraction')
    return rule.name === 'kayles' ? '0.77' : rule.name.slice('octal:'.length);
  const runs: number[][] = [];
  for (const amount of amountsOf(rule)) {
    if (runs.at(-1)?.at(-1) === amount - 1) runs.at(-1)?.push(amount);
    else runs.push([amount]);
  }
  return runs.map((run) => (run.length > 3 ? `${run[0]}..${run.at(-1)}` : run)).join();
}

/** The rule's name, with long runs of amounts written as ranges. */
export function shortName(rule: PileRule): string {
  return kindOf(rule) === 'subtraction' ? `subtraction:${optionOf(rule)}` : rule.name;
}

export function readOption(kind: Kind, typed: string): Result<PileRule> {
  const text = tidy(typed);
  if (kind === 'octal') return mapped(readOctalCode(text.replaceAll(' ', '')), octalRule);
  return mapped(readAmounts(text), subtractionRule);
}

export function readRule(name: string): Result<PileRule> {
  const [word, ...option] = tidy(name).split(':');
  if (word === 'subtraction' || word === 'octal') return readOption(word, option.join(':'));
  const named = [KAYLES, GRUNDYS_GAME].find((rule) => rule.name === tidy(name));
  if (named) return ok(named);
  return fail(
    `${quote(name)} is not a rule. Try “subtraction:1,3,4”, “octal:0.137”, “kayles” or “split”.`,
  );
}
