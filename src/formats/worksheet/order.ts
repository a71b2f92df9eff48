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
export const DIFFICULTIES = [...LEVELS, 'rising'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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

export const KINDS = {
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
