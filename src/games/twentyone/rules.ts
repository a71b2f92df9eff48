// The 21 game: the first number said is 1, each one after adds 1 to 3, and saying 21 loses.
import type { Game, Move, Theory } from '#engine/game.ts';
import { fail, ok, readEach, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import type { GameDefinition, Rulesets, Setting } from '../definition.ts';
import { bothRules, numbersIn, type Rules } from '../common/impartial.ts';
import { parseSize, unwrapped } from '../common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';

/** The state is the last number said, and 0 before the start. */
export interface Counting {
  readonly target: bigint;
  readonly step: bigint;
}

/** The rules when nobody may say more than `highest`. */
function rulesUpTo(highest: bigint, { target, step }: Counting): Rules<bigint> {
  const name = target === 21n && step === 3n ? 'twentyone' : `twentyone:${target},${step}`;
  function mostAfter(said: bigint): bigint {
    const most = said === 0n ? 1n : said + step;
    return most < highest ? most : highest;
  }
  return {
    name,
    last: 'move',
    howToMove: `Say a number ${step === 1n ? '1' : `1 to ${step}`} higher than the last.`,
    example: 'say 4',
    parse(typed) {
      const said = parseSize(unwrapped(tidy(typed)) || '0');
      if (said.ok && said.value <= target) return said;
      const fault = said.ok ? `${quote(String(said.value))} is past the target.` : said.error;
      return fail(`${fault} Give the last number said, as in “twentyone 0”.`);
    },
    size: (said) => Number(target - said),
    format: String,
    key: String,
    runs: (said) => [{ count: mostAfter(said) - said, at: (index) => String(said + 1n + index) }],
    play(said, move) {
      const [number = 0n] = numbersIn(move, /^([1-9]\d{0,100})$/) ?? [];
      const most = mostAfter(said);
      if (number > said && number <= most) return ok(number);
      const range = most === said + 1n ? most : `a number from ${said + 1n} to ${most}`;
      return fail(`You must say ${range}, not ${quote(move)}.`);
    },
    describe: (_said, move) => `say ${move}`,
    spell(_said, words) {
      const [number] = numbersIn(words, /^(?:say )?(\d+)$/) ?? [];
      return number === undefined ? undefined : ok(String(number));
    },
  };
}

function theoryOf({ target, step }: Counting): Theory<bigint> {
  const last = target - 1n;
  const remainder = (said: bigint): bigint => (last - said) % (step + 1n);
  // The first move is forced, so the start has just one option.
  const grundy = (said: bigint): bigint =>
    said > 0n ? remainder(said) : remainder(1n) === 0n ? 1n : 0n;

  function movesToValue(said: bigint, value: bigint): Move[] {
    if (said === 0n) return remainder(1n) === value ? ['1'] : [];
    if (said >= last || value > step) return [];
    const rise = (remainder(said) - value + step + 1n) % (step + 1n);
    return rise > 0n && said + rise <= last ? [String(said + rise)] : [];
  }

  return {
    grundy,
    movesToValue,
    outcome: (said) => (said === target || grundy(said) > 0n ? 'win' : 'loss'),
    winningMoves: (said) => movesToValue(said, 0n),
    reason(said) {
      if (said === target) return `The other player has said ${target}, and lost.`;
      const safe = `The safe numbers to say are ${last}, and those below it in steps of ${step + 1n}.`;
      if (said === 0n)
        return `${safe} The starter must say 1, which is ${grundy(said) ? '' : 'not '}one of them.`;
      return `${safe} ${grundy(said) ? 'The next is within reach.' : 'The other player has just said one.'}`;
    },
  };
}

export function twentyOne(target = 21n, step = 3n): Rulesets<bigint> {
  const counting = { target, step };
  const theory = theoryOf(counting);
  const played = bothRules(rulesUpTo(target, counting), counting).misere;
  const forbidding = bothRules(rulesUpTo(target - 1n, counting), counting).normal;
  const normalForm = { ...forbidding, theory, goal: `Nobody may say ${target}` };
  const { name } = normalForm;
  const goal = target < 10_000n ? `Saying ${target} loses` : 'Saying the target loses';
  const game: Game<bigint> = { ...played, isMisere: false, name, goal, theory, normalForm };
  return { normal: game };
}

/** Reads "31,4": the target, then the step. */
function readTwentyOne(option: string): Result<Rulesets<bigint>> {
  const numbers = readEach(option.split(/[,;] ?/), parseSize);
  if (!numbers.ok) return numbers;
  const [target = 0n, step, extra] = numbers.value;
  if (step === undefined || extra !== undefined) {
    return fail(`${quote(option)} must be a target and a step, as in “twentyone:31,4 0”.`);
  }
  if (target < 2n) return fail(`The target, ${quote(String(target))}, must be at least 2.`);
  return step > 0n ? ok(twentyOne(target, step)) : fail('The step, “0”, must be at least 1.');
}

/** Larger numbers are typed in the notation. */
const MOST_STEPPED = 999;

export const definition: GameDefinition<bigint> = {
  word: 'twentyone',
  title: 'The 21 game',
  order: 3,
  lesson: 'limits-and-counting',
  opening: 'twentyone 0',
  inSum: 'twentyone 13',
  variants: [{ ...twentyOne(), withOption: readTwentyOne, example: '0' }],
  aids: ['countdown'],
  settings({ game }): Setting[] {
    const { target, step } = game as Game<bigint> & Counting;
    if (target > MOST_STEPPED || step > MOST_STEPPED) return [];
    const stepped = { kind: 'number', most: MOST_STEPPED } as const;
    return [
      {
        ...stepped,
        label: 'Target',
        value: Number(target),
        least: 2,
        set: (next: number) => `twentyone:${next},${step}`,
      },
      {
        ...stepped,
        label: 'Largest step',
        value: Number(step),
        least: 1,
        set: (next: number) => `twentyone:${target},${next}`,
      },
    ];
  },
};
