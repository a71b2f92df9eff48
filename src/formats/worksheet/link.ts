// topics=binary,nim-sum&difficulty=easy&count=8&versions=2&seed=7&key=on&generator=1
import { readSettings, splitFragment } from '#platform/links/fragment.ts';
import { LARGEST_SEED } from '#engine/random.ts';
import { fail, mapped, ok, readEach, unwrap, type Result } from '#engine/result.ts';
import { count as counted, listed, quote } from '#engine/words.ts';
import {
  DIFFICULTIES,
  MOST_QUESTIONS,
  MOST_VERSIONS,
  TOPICS,
  type Order,
  type Topic,
} from './order.ts';

export const GENERATOR = '1';

export interface SheetLink {
  readonly order: Order;
  /** A teacher's link. */
  readonly withKey: boolean;
}

/** The generator comes last, so a link that was cut short cannot pass for another sheet. */
const NEEDED = ['topics', 'difficulty', 'count', 'versions', 'seed', 'generator'] as const;

export function writeSheetLink({ order, withKey }: SheetLink): string {
  const { topics, difficulty, count, versions, seed } = order;
  return [
    `topics=${topics.join(',')}`,
    `difficulty=${difficulty}`,
    `count=${count}`,
    `versions=${versions}`,
    `seed=${seed}`,
    ...(withKey ? ['key=on'] : []),
    `generator=${GENERATOR}`,
  ].join('&');
}

export function readSheetLink(fragment: string): Result<SheetLink> {
  // A link at the end of a sentence often takes the full stop with it.
  const parts = splitFragment(fragment.replace(/[.,;)]+$/, ''));
  const read = parts.ok ? readSettings(parts.value) : parts;
  if (!read.ok) return read;
  const given = (name: string): string => read.value.get(name)?.toLowerCase() ?? '';

  if (given('generator') && given('generator') !== GENERATOR) {
    return fail(
      `It was made by generator ${quote(given('generator'))}, and this copy of the site has generator ${GENERATOR}.`,
    );
  }
  const missing = NEEDED.find((name) => !given(name));
  if (missing) return fail(`It gives no ${quote(missing)}, so it may have been cut short.`);

  const topics = readTopics(given('topics'));
  const difficulty = oneOf('difficulty', given('difficulty'), DIFFICULTIES);
  const count = numberIn('count', given('count'), 1, MOST_QUESTIONS);
  const versions = numberIn('versions', given('versions'), 1, MOST_VERSIONS);
  const seed = numberIn('seed', given('seed'), 0, LARGEST_SEED);
  const key = oneOf('key', given('key') || 'off', ['on', 'off']);
  const fault = [topics, difficulty, count, versions, seed, key].find((setting) => !setting.ok);
  if (fault) return fault;

  const order = {
    topics: unwrap(topics),
    difficulty: unwrap(difficulty),
    count: unwrap(count),
    versions: unwrap(versions),
    seed: unwrap(seed),
  };
  return order.count < order.topics.length
    ? fail(`${counted(order.count, 'question')} cannot cover ${order.topics.length} topics.`)
    : ok({ order, withKey: unwrap(key) === 'on' });
}

function readTopics(text: string): Result<Topic[]> {
  const names = text.split(/[, ]+/).filter(Boolean);
  if (names.length === 0) return fail('It names no topic.');
  const read = readEach(names, (name) => oneOf('topics', name, TOPICS));
  return mapped(read, (named) => TOPICS.filter((topic) => named.includes(topic)));
}

function oneOf<T extends string>(name: string, text: string, choices: readonly T[]): Result<T> {
  const choice = choices.find((candidate) => candidate === text);
  return choice
    ? ok(choice)
    : fail(`${quote(`${name}=${text}`)} must be ${listed(choices, 'or')}.`);
}

function numberIn(name: string, text: string, least: number, most: number): Result<number> {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return ok(number);
  return fail(`${quote(`${name}=${text}`)} must be a whole number from ${least} to ${most}.`);
}
