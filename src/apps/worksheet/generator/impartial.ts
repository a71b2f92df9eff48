import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { different, firstFound, pick, type Draw } from './draw.ts';

const LIMITED = {
  easy: { limit: 4, least: 8, most: 25 },
  medium: { limit: 7, least: 26, most: 60 },
  hard: { limit: 10, least: 61, most: 200 },
};
/** How many amounts a rule has, the largest there may be, and the last pile asked about. */
const RULES = {
  easy: { many: 2, most: 8, last: 10 },
  medium: { many: 3, most: 6, last: 12 },
  hard: { many: 3, most: 8, last: 15 },
};

const upTo = (limit: number): string => `subtraction:1..${limit}`;

/** Amounts with a gap among them, so that no remainder gives the answer. */
function unevenRule(many: number, most: number, random: Random): string {
  return firstFound(() => {
    const amounts = different(many, 1, most, random);
    return (amounts[0] as number) < 4 && amounts.at(-1) !== many && `subtraction:${amounts.join()}`;
  });
}

export const subtraction: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 1 && level !== 'easy') {
    const { many, most, last } = RULES[level];
    return { kind: 'losing-sizes', position: `${unevenRule(many, most, random)} ${last}` };
  }
  const { limit, least, most } = LIMITED[level];
  const rule = upTo(between(limit - 2, limit, random));
  return { kind: 'limited-pile', position: `${rule} ${between(least, most, random)}` };
};

export const values: Draw = ({ level, turn, random }) => {
  if (turn % 2 === 0 && level !== 'hard') {
    const missing = between(0, level === 'easy' ? 3 : 6, random);
    const others = indices(level === 'easy' ? 2 : 4).map(() => between(0, 9, random));
    const numbers = [...indices(missing), ...others, missing + 2].filter((one) => one !== missing);
    return { kind: 'mex', numbers: shuffled(numbers, random) };
  }
  if (level === 'hard' && turn % 3 === 2) {
    const position = `${pick(['kayles', 'split'], random)} ${between(6, 10, random)}`;
    return { kind: 'values', position };
  }
  const { many, most, last } = RULES[level];
  return { kind: 'values', position: `${unevenRule(many, most, random)} ${last}` };
};

export const sums: Draw = ({ level, random }) => {
  const pile = (): string => `nim ${between(1, 7, random)}`;
  const limited = (): string => `${upTo(between(2, 4, random))} ${between(5, 14, random)}`;
  const uneven = (): string => `${unevenRule(2, 5, random)} ${between(5, 9, random)}`;
  const pins = (): string => `kayles ${between(3, 7, random)}`;
  const parts = {
    easy: [limited, pile],
    medium: [limited, pins, pile],
    hard: [uneven, pins, limited],
  };
  return { kind: 'sum', position: parts[level].map((part) => part()).join(' + ') };
};
