// Reads `GAME[:OPTION] [misere] STATE`, for whichever games it is given.
import type { Position } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import type { Family, Rule, Twins } from './family.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { GOOD_EXAMPLE, unwrapped } from './common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';

/** The rule applies where the text names none. */
export type Reader = (typed: string, rule?: Rule) => Result<Position>;

const RULE_WORD = /(?<!\p{L})(?:mis[eèé]re|normal)(?!\p{L}):?/gu;
const RULE_IN_BRACKETS = new RegExp(`\\((${RULE_WORD.source})\\)`, 'gu');
/** An option ends at a space, unless that is inside brackets or follows a comma. */
const GAME_WORD = /^(\p{L}+)(?::( ?[([{][^)\]}]*[)\]}]| ?(?:[,;] |[^ ])*))?/u;

export function readerOf(families: readonly Family[]): Reader {
  return (typed, rule = 'normal') => {
    if (isPastTextLimit(typed)) return fail(`That is too long. The limit is ${TEXT_LIMIT}.`);
    const text = unwrapped(tidy(typed).replace(RULE_IN_BRACKETS, ' $1 ').trim());

    const ruleWords = text.match(RULE_WORD) ?? [];
    if (ruleWords.length > 1) {
      return fail(`${quote(ruleWords.join(' '))} names the rule twice. Try “nim misere 1 3 5 7”.`);
    }
    const named = ruleWords[0] && (ruleWords[0].startsWith('m') ? 'misere' : 'normal');
    const rest = text
      .replace(RULE_WORD, ' ')
      .trim()
      .replace(/^tic[ -]tac[ -]toe/, 'tictactoe')
      .replace(/^(twenty|multi)[ -]/, '$1');

    const found = readHead(families, rest);
    if (!found.ok) return found;
    const { family, twins, length } = found.value;
    if (named === 'misere' && !twins.misere) {
      return fail(
        `${family.word} takes no “misere”: its losing move is built in. Try ${exampleOf(family)}.`,
      );
    }
    if (family.word === 'nim' && rest.includes('+')) {
      return fail(`“+” cannot separate piles. Use spaces. ${GOOD_EXAMPLE}`);
    }

    const game = twins[named || rule] ?? twins.normal;
    const state = game.parse(rest.slice(length));
    return state.ok ? ok({ game, state: state.value }) : state;
  };
}

function exampleOf({ normal, example }: Family): string {
  return `“${normal.name} ${example}”`;
}

/** The game that a text begins with, and how many characters name it. */
export function readHead(
  families: readonly Family[],
  text: string,
): Result<{ family: Family; twins: Twins; length: number }> {
  const [head = '', word = 'nim', afterColon = ''] = GAME_WORD.exec(text) ?? [];
  const named = families.filter((family) => family.word === word);
  const [first] = named;
  if (!first) {
    const words = [...new Set(families.map((family) => family.word))];
    const example = exampleOf(families[0] as Family);
    const choices = listed([example, ...words.slice(1)], 'or');
    return fail(`${quote(word)} is not a game. Try ${choices}.`);
  }

  // In "nim: 3 4" and "nim:(3, 4)" the colon is only punctuation.
  const isPunctuation = /^[ ([{]/.test(afterColon) && !(first.option && first.withOption);
  const option = isPunctuation ? '' : afterColon.trim();
  const length = isPunctuation ? word.length + 1 : head.length;
  const family = named.find((one) => (one.option ?? '') === option);
  if (family) return ok({ family, twins: family, length });

  const twins = first.withOption?.(option);
  if (twins?.ok) return ok({ family: first, twins: twins.value, length });
  const fault = named.some((one) => one.option)
    ? `is not an option of ${word}.`
    : `is an option, and ${word} takes none.`;
  const problem = twins?.error ?? `${quote(`:${option}`)} ${fault}`;
  return fail(`${problem} Try ${listed(named.map(exampleOf), 'or')}.`);
}
