// A teacher's link: topics=binary,nim-sum&difficulty=easy&count=8&versions=2&seed=7&key=on&generator=1
// A student's holds the questions themselves, and nothing that leads to the key: questions=…&sheet=2
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import { readSettings, splitFragment } from '#platform/links/fragment.ts';
import { LARGEST_SEED } from '#engine/random.ts';
import { fail, mapped, ok, readEach, unwrap, type Result } from '#engine/result.ts';
import { count as counted, listed, quote } from '#engine/words.ts';

// What a teacher asks for. The names of the topics and levels stand in links, so they are public.

const NIM = 'A move takes any number of matches from one pile.';
const HEX = 'White joins top to bottom, and Black joins left to right.';

/** In the order of the course. A sheet may be read far from the site, so each states its rules. */
export const TOPIC_WORDS = {
  binary: { title: 'Binary', rules: 'From the right, the columns are worth 1, 2, 4, 8 and so on.' },
  'nim-sum': { title: 'Nim-sums', rules: 'The nim-sum, ⊕, adds in binary without carrying.' },
  'who-wins': { title: 'Who wins Nim?', rules: `${NIM} The last match wins.` },
  'winning-moves': { title: 'Winning moves', rules: `${NIM} The last match wins.` },
  misere: { title: 'Misère Nim', rules: `${NIM} The last match loses.` },
  subtraction: {
    title: 'Subtraction games',
    rules: 'There is one pile of matches. Whoever cannot move loses.',
  },
  values: {
    title: 'Mex and values',
    rules: 'A position’s value is the mex of the values that one move can leave.',
  },
  sums: {
    title: 'Sums of games',
    rules: 'A turn is one move in one of the games. Whoever cannot move at all loses.',
  },
  'hex-chains': { title: 'Chains in Hex', rules: HEX },
  'hex-moves': { title: 'Bridges in Hex', rules: HEX },
};

export type Topic = keyof typeof TOPIC_WORDS;
export const TOPICS = Object.keys(TOPIC_WORDS) as Topic[];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** "rising" climbs through the levels within each topic. */
const DIFFICULTIES = [...LEVELS, 'rising'] as const;
type Difficulty = (typeof DIFFICULTIES)[number];

export const MOST_QUESTIONS = 30;
export const MOST_VERSIONS = 6;

export interface Order {
  readonly topics: readonly Topic[];
  readonly difficulty: Difficulty;
  /** On each version. At least one for each topic. */
  readonly count: number;
  readonly versions: number;
  readonly seed: number;
}

export const USUAL_ORDER: Omit<Order, 'seed'> = {
  topics: ['binary', 'nim-sum', 'who-wins', 'winning-moves'],
  difficulty: 'rising',
  count: 8,
  versions: 1,
};

const KINDS = {
  number: ['to-binary', 'from-binary'],
  numbers: ['nim-sum', 'missing-pile', 'mex'],
  // prettier-ignore
  position: [
    'who-wins', 'winning-moves', 'misere', 'limited-pile', 'losing-sizes', 'values', 'sum',
    'hex-chain', 'hex-move',
  ],
} as const;

/** What a question is about, apart from its wording. A link fixes these for good. */
export type Problem =
  | { readonly kind: (typeof KINDS.number)[number]; readonly number: number }
  | { readonly kind: (typeof KINDS.numbers)[number]; readonly numbers: readonly number[] }
  | {
      readonly kind: (typeof KINDS.position)[number];
      readonly position: string;
      /** For a Hex key: after the winning move, one cell of each pair completes a chain. */
      readonly bridges?: readonly (readonly number[])[];
    };

/** One topic's questions on one version of a sheet. */
export interface Dealt {
  readonly topic: Topic;
  readonly problems: readonly Problem[];
}

const GENERATOR = '1';
const SHEET_VERSION = '2';
const MOST_QUESTION_BYTES = 256 * 1024;

/** In version 1 a student's link was an order too, with no key asked for. */
export type SheetLink =
  | { readonly order: Order; readonly withKey: boolean }
  | { readonly questions: readonly (readonly Dealt[])[] };

const upTo = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
const number = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const problem = v.union([
  v.object({ kind: v.picklist(KINDS.number), number }),
  v.object({ kind: v.picklist(KINDS.numbers), numbers: upTo(number, 30) }),
  v.object({ kind: v.picklist(KINDS.position), position: v.pipe(v.string(), v.maxLength(500)) }),
]);
const topic = v.object({ topic: v.picklist(TOPICS), problems: upTo(problem, MOST_QUESTIONS) });
/** Parsing drops every field that is not named here, such as a Hex key's bridges. */
const Questions = upTo(upTo(topic, TOPICS.length), MOST_VERSIONS);

/** The generator comes last, so a link that was cut short cannot pass for another sheet. */
const NEEDED = ['topics', 'difficulty', 'count', 'versions', 'seed', 'generator'] as const;

export function writeTeacherLink({ topics, difficulty, count, versions, seed }: Order): string {
  return `topics=${topics.join()}&difficulty=${difficulty}&count=${count}&versions=${versions}&seed=${seed}&key=on&generator=${GENERATOR}`;
}

export function writeStudentLink(questions: readonly (readonly Dealt[])[]): string {
  const bytes = deflateSync(strToU8(JSON.stringify(v.parse(Questions, questions))));
  return `questions=${fromUint8Array(bytes, true)}&sheet=${SHEET_VERSION}`;
}

function readQuestions(packed: string, version: string): Result<SheetLink> {
  if (!version) return fail('It gives no “sheet”, so it may have been cut short.');
  if (version !== SHEET_VERSION)
    return fail(
      `It is of version ${quote(version)}, and this copy of the site reads up to ${SHEET_VERSION}.`,
    );
  try {
    const bytes = inflateSync(toUint8Array(packed), { out: new Uint8Array(MOST_QUESTION_BYTES) });
    return ok({ questions: v.parse(Questions, JSON.parse(strFromU8(bytes))) });
  } catch {
    return fail('Its questions are damaged.');
  }
}

export function readSheetLink(fragment: string): Result<SheetLink> {
  // A link at the end of a sentence often takes the full stop with it.
  const parts = splitFragment(fragment.replace(/[.,;)]+$/, ''));
  const read = parts.ok ? readSettings(parts.value) : parts;
  if (!read.ok) return read;
  const given = (name: string): string => read.value.get(name)?.toLowerCase() ?? '';
  const packed = read.value.get('questions');
  if (packed !== undefined) return readQuestions(packed, given('sheet'));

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
