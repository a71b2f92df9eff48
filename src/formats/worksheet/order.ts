// What a teacher asks for. The names of the topics and levels stand in links, so they are public.

/** In the order of the course, which is their order on a sheet. */
export const TOPICS = [
  'binary',
  'nim-sum',
  'who-wins',
  'winning-moves',
  'misere',
  'subtraction',
  'values',
  'sums',
  'hex-chains',
  'hex-moves',
] as const;
export type Topic = (typeof TOPICS)[number];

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
