import type { Topic } from './order.ts';

const NIM = 'A move takes any number of matches from one pile.';
const HEX = 'White joins top to bottom, and Black joins left to right.';

/** A sheet may be read far from the site, so each topic states its rules. */
export const TOPIC_WORDS: Record<Topic, { title: string; rules: string }> = {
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
