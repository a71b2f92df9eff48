// Reads a position with a letter for each pile, and a rule about it. The prover is not loaded.
import { asPart, type Position } from '#engine/game.ts';
import { isPastTextLimit, MOST_LETTERS, TEXT_LIMIT } from '#engine/limits.ts';
import type { Conjecture, Lettered, Question } from '#engine/prover/conjecture.ts';
import { parseRule, type Slip } from '#engine/prover/parse.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { tidy } from '#engine/typing.ts';
import { listed, quote, withCommas } from '#engine/words.ts';
import type { Provable } from './common/formulas.ts';
import { wordOf } from './definition.ts';
import { provable as multiheap } from './multiheap/formulas.ts';
import { provable as nim } from './nim/formulas.ts';
import { readerOf } from './reader.ts';
import { provable as subtraction } from './subtraction/formulas.ts';
import { provable as twentyone } from './twentyone/formulas.ts';
import { provable as wythoff } from './wythoff/formulas.ts';

/** The games that can describe their moves, in the order of the menus. */
export const provables = [nim, subtraction, twentyone, multiheap, wythoff] as Provable[];

const readSizes = readerOf(provables.map(({ definition }) => definition));

const LETTER = /(?<![\p{L}\d])[a-z](?![\p{L}\d])/gu;

const pilesOf = ({ game, state }: Position): bigint[] => game.format(state).split(' ').map(BigInt);

export function readLettered(typed: string): Result<Lettered> {
  if (isPastTextLimit(typed)) return fail(`That is too long. The limit is ${TEXT_LIMIT}.`);
  const text = tidy(typed);
  const letters: string[] = text.match(LETTER) ?? [];
  const [word] = /\p{L}{2,}/u.exec(text.replace(/mis[eèé]re|normal/g, '')) ?? [];
  const named = word
    ? provables.find(({ definition }) => definition.word.startsWith(word))
    : provables[0];
  if (!named) {
    const examples = provables.map(({ example }) => `“${example}”`);
    return fail(
      `${quote(word ?? '')} is not a game that the prover knows. Try ${listed(examples, 'or')}.`,
    );
  }
  const needsLetters = fail(`Give each pile a letter of its own, as in “${named.example}”.`);
  if (letters.length === 0) return needsLetters;
  if (letters.length > MOST_LETTERS)
    return fail(
      `That is ${withCommas(letters.length)} piles. The prover’s limit is ${MOST_LETTERS}.`,
    );
  const twice = letters.find((letter, at) => letters.indexOf(letter) < at);
  if (twice) return fail(`${quote(twice)} names two piles. ${needsLetters.error}`);

  const empty = readSizes(text.replace(LETTER, '0'));
  if (!empty.ok) {
    // The reader's own advice is about positions in numbers, and it may quote one of our zeros.
    const [cause = ''] = empty.error.split(/ (?:Try|A good example|Give the last) /);
    return cause.includes('“0”') && !/\b0\b/.test(text)
      ? fail(`Only a pile can be a letter, as in “${named.example}”.`)
      : fail(`${cause} Try “${named.example}”.`);
  }
  const sizes = pilesOf(empty.value);
  if (sizes.length !== letters.length || sizes.some(Boolean)) return needsLetters;

  const { game } = empty.value;
  const provable = provables.find(({ definition }) => definition.word === wordOf(game)) as Provable;
  return ok({
    notation: `${game.name} ${letters.join(' ')}`,
    game,
    letters,
    formulas: (about) => provable.formulas(empty.value, about),
    at: (piles) => mapped(game.parse(piles.join(' ')), (state) => ({ game, state })),
    pilesOf,
  });
}

/** A fault in the rule is a `Slip`, which has a span to underline. */
export function readConjecture({ position, about, rule }: Question): Result<Conjecture> | Slip {
  const lettered = readLettered(position);
  if (!lettered.ok) return lettered;
  const { letters, at } = lettered.value;
  const empty = at(letters.map(() => 0n));
  if (about === 'value' && !(empty.ok && asPart(empty.value)))
    return fail('A misère game has no Grundy values. Give a rule for who loses instead.');
  const parsed = parseRule(rule, letters, about);
  return parsed.ok ? ok({ lettered: lettered.value, rule: parsed.value }) : parsed;
}
