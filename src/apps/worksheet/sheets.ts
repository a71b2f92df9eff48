// Each kind of question as it is printed, and its key. Where a lesson asks the same thing, the
// working is that activity's own solution. This needs the Hex solver, so it runs in a worker.
import { working as nimSumWorking } from '#activities/nim-sum/model.ts';
import { solve } from '#activities/solve.ts';
import { deal } from '#activities/worksheets.ts';
import { working as binaryWorking } from '#activities/write-binary/model.ts';
import { largest, mex, nimSum, topPower } from '#engine/binary.ts';
import {
  after,
  letterOf,
  parsePartMove,
  partsOf,
  pilesOf,
  type Move,
  type Position,
} from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { mexReason } from '#engine/mistakes.ts';
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { explainPile } from '#engine/sequences/pileMex.ts';
import { isSubtraction, type PileRule } from '#engine/sequences/rule.ts';
import { amountsInWords, capitalised, listed } from '#engine/words.ts';
import {
  writeStudentLink,
  type Dealt,
  type Problem,
  type SheetLink,
  type Topic,
} from '#formats/worksheet/link.ts';
import { dashed, matches, parseTake, type Piles } from '#games/common/piles.ts';
import { cellName, parseCell, winningChain } from '#games/hex/board.ts';
import type { HexState } from '#games/hex/rules.ts';
import { COLOURS, type HexView } from '#games/hex/view.ts';
import { coach } from '#games/nim/coach.ts';
import { countBigPiles } from '#games/nim/rules.ts';
import { parsePosition } from '#games/notation.ts';

export type Picture =
  | { readonly strokes: readonly number[] }
  | { readonly binary: Piles }
  /** A box for each pile from 0 up. The student fills in the empty ones. */
  | { readonly strip: readonly (string | number)[] }
  | { readonly hex: HexView };

interface Key {
  readonly answer: string;
  readonly working: readonly string[];
  readonly picture?: Picture | undefined;
}

interface Question {
  readonly ask: string;
  /** The games of a sum. */
  readonly list?: readonly string[];
  readonly picture?: Picture | undefined;
  /** How many lines to leave for working. */
  readonly room: number;
  /** Never called for a student's link. */
  key(): Key;
}

const MOST_STROKES = 15;
const LONGEST_STRIP = 30;

const sizesOf = (position: Position): Piles => pilesOf(position) as Piles;
const sizeOf = (position: Position): number => Number(sizesOf(position)[0]);
const valueOf = (position: Position): number => Number(solve(position).grundy);
const isKayles = ({ game }: Position): boolean => game.name === 'kayles';
const amountsOf = ({ game: { table } }: Position): readonly number[] =>
  table && isSubtraction(table.rule) ? table.rule.removals.map(({ take }) => take) : [];

const winningMoves = (position: Position): Move[] =>
  solve(position).winningMoves.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/** Of every size from 0 up to this one. */
const valuesUpTo = (pile: Position): number[] =>
  indices(sizeOf(pile) + 1).map((size) => valueOf({ game: pile.game, state: [BigInt(size)] }));

function blankStrip(pile: Position): Picture {
  if (sizeOf(pile) > LONGEST_STRIP) throw new Error('No sheet has a strip this long.');
  return { strip: indices(sizeOf(pile) + 1).map(() => '') };
}

const strokesOf = (piles: Piles): Picture | undefined =>
  largest(piles) <= MOST_STROKES ? { strokes: piles.map(Number) } : undefined;

function ruleOf(pile: Position): string {
  if (amountsOf(pile).length > 0) return `A move takes ${amountsInWords(amountsOf(pile))}.`;
  return isKayles(pile)
    ? 'A move takes one pin from a row, or two side by side.'
    : 'A move splits a pile into two of different sizes.';
}

function whoWins(position: Position): Question {
  const piles = sizesOf(position);
  return {
    ask: `The piles are ${dashed(piles)}. Would you go first or second? Say why.`,
    picture: strokesOf(piles),
    room: 3,
    key: () => ({
      answer: solve(position).outcome === 'win' ? 'First.' : 'Second.',
      working: [coach.solution(position as Position<Piles>, 'nim-sum')],
      picture: { binary: piles },
    }),
  };
}

function everyMove(position: Position): Question {
  const piles = sizesOf(position);
  const { isMisere } = position.game;
  function key(): Key {
    const takes = winningMoves(position).map((move) => unwrap(parseTake(move)));
    const orders = [...new Set(takes.map(({ amount }) => amount))].map((amount) => {
      const from = takes.filter((take) => take.amount === amount).map(({ pile }) => pile + 1);
      return `take ${amount} from pile ${listed(from, 'or')}`;
    });
    const answer = `${capitalised(orders.join('; or ')) || 'No move wins'}.`;
    if (isMisere && countBigPiles(piles) < 2) return { answer, working: [solve(position).reason] };
    const sum = nimSum(piles);
    const working = [
      isMisere ? 'At least two piles have more than one match, so play as usual.' : '',
      sum === 0n
        ? 'Every column is even, so the nim-sum is 0, and any move spoils that.'
        : `The nim-sum is ${sum}. Only a pile with a 1 in the ${topPower(sum)}s column can shrink to make it 0.`,
      ...takes.map(({ pile, amount }) => {
        const size = piles[pile] as bigint;
        return `Pile ${pile + 1} becomes ${size} ⊕ ${sum} = ${size - amount}.`;
      }),
    ];
    return { answer, working: working.filter(Boolean), picture: { binary: piles } };
  }
  const ask = `Find every winning move from ${dashed(piles)}, or say that there is none.`;
  return { ask, picture: strokesOf(piles), room: isMisere ? 3 : 4, key };
}

const limitedPile = (pile: Position): Question => ({
  ask: `${ruleOf(pile)} The pile has ${sizeOf(pile)}. Would you go first or second, and how do you win?`,
  room: 2,
  key() {
    const [size, group] = [sizeOf(pile), amountsOf(pile).length + 1];
    const [move] = winningMoves(pile);
    const left = move ? sizeOf(after(pile, move)) : size;
    return {
      answer: move ? `First, and take ${size - left}.` : 'Second.',
      working: [
        `${size} = ${left / group} × ${group}${move ? ` + ${size - left}` : ''}.`,
        `Always leave a multiple of ${group}: when your opponent takes t, take ${group} − t.`,
      ],
    };
  },
});

const losingSizes = (pile: Position): Question => ({
  ask: `${ruleOf(pile)} Mark each pile W if the player to move wins, and L if they lose.`,
  picture: blankStrip(pile),
  room: 1,
  key() {
    const strip = valuesUpTo(pile).map((value) => (value === 0 ? 'L' : 'W'));
    return {
      answer: `The losing piles are ${listed(indices(strip.length).filter((size) => strip[size] === 'L'))}.`,
      working: ['Work up from 0. A pile is W if some move leaves an L, and otherwise it is L.'],
      picture: { strip },
    };
  },
});

function pileValues(pile: Position): Question {
  const splits = amountsOf(pile).length === 0;
  const help = splits ? ' Two parts have the nim-sum of their values.' : '';
  return {
    ask: `${ruleOf(pile)}${help} Find the value of each size from 0 to ${sizeOf(pile)}.`,
    picture: blankStrip(pile),
    room: splits ? 4 : 1,
    key() {
      const strip = valuesUpTo(pile);
      const example = explainPile(pile.game.table?.rule as PileRule, strip, sizeOf(pile));
      const working = [`Work up from 0. For example, ${example}`];
      return { answer: strip.join(', '), working, picture: { strip } };
    },
  };
}

function partInWords(part: Position): string {
  if (isKayles(part)) return `A row of ${sizeOf(part)} pins. Take one, or two side by side.`;
  const amounts = amountsOf(part);
  return `A pile of ${matches(sizeOf(part))}. Take ${amounts.length > 0 ? amountsInWords(amounts) : 'any number'}.`;
}

function whyItsValue(part: Position, index: number): string {
  const [amounts, size] = [amountsOf(part), sizeOf(part)];
  const opening = `Game ${letterOf(index)} has value ${valueOf(part)}`;
  if (!part.game.table) return `${opening}, its size.`;
  if (amounts.at(-1) === amounts.length)
    return `${opening}, the remainder of ${size} ÷ ${amounts.length + 1}.`;
  return `${opening}: by mex, sizes 0 to ${size} have the values ${valuesUpTo(part).join(', ')}.`;
}

const sumOfGames = (position: Position): Question => ({
  ask: 'Find the value of this sum, and a winning move if there is one.',
  list: partsOf(position).map(partInWords),
  room: 4,
  key() {
    const [parts, total] = [partsOf(position), valueOf(position)];
    const values = parts.map(valueOf);
    const moves = winningMoves(position).map(parsePartMove);
    // Named by what it leaves, which makes one move of a move and its mirror image.
    const orders = moves.map(({ part, move }) => {
      const left = sizesOf(after(parts[part] as Position, move)).map(Number);
      return `in ${letterOf(part)}, leave ${listed(left.sort((one, other) => one - other))}`;
    });
    const changes = [...new Set(moves.map(({ part }) => part))].map(
      (part) =>
        `${letterOf(part)} to the value ${values[part]} ⊕ ${total} = ${Number(values[part]) ^ total}`,
    );
    return {
      answer: `Value ${total}. ${total > 0 ? `To win: ${[...new Set(orders)].join('; or ')}.` : 'No move wins.'}`,
      working: [
        ...parts.map(whyItsValue),
        `So the sum has value ${values.join(' ⊕ ')} = ${total}.`,
        total > 0 ? `To leave 0, move ${listed(changes, 'or')}.` : 'No move from 0 leaves 0.',
      ],
    };
  },
});

function hexQuestion(position: Position, kind: string, bridges: Bridges = []): Question {
  const { board, next, joined } = position.state as HexState;
  if (!board) throw new Error('This is no Hex board.');
  const names = (cells: readonly number[]): string[] => cells.map((cell) => cellName(board, cell));
  const [mover, opponent] = [COLOURS[next], COLOURS[otherSeat(next)]];
  function chainKey(): Key {
    const chain = winningChain(board, joined as Seat) ?? [];
    const working = [`A shortest chain is ${names(chain).join(', ')}.`];
    return { answer: `${COLOURS[joined as Seat]}.`, working, picture: { hex: { board, chain } } };
  }
  function moveKey(): Key {
    const [move] = winningMoves(position) as [Move];
    const pairs = bridges.map((pair) => names(pair).join(' and '));
    const notes = Object.fromEntries(
      bridges.flatMap((pair, index) => pair.map((cell) => [cell, letterOf(index)])),
    );
    const played = (after(position, move).state as HexState).board;
    return {
      answer: `Play ${move}.`,
      working: [
        `${mover} then needs just one cell of ${pairs.length > 1 ? 'each pair' : 'this pair'}: ${pairs.join('; ')}. If ${opponent} takes one, ${mover} takes the other.`,
        'The solver finds that every other move loses.',
      ],
      picture: { hex: { board: played, last: unwrap(parseCell(board, move)), notes } },
    };
  }
  const shared = { picture: { hex: { board } }, room: 1 };
  if (kind === 'hex-chain')
    return { ...shared, ask: 'This board is full. Who has a chain? Draw it.', key: chainKey };
  const ask = `${mover} is to move, and just one cell wins. Find it, and mark the bridges that make it safe.`;
  return { ...shared, ask, key: moveKey };
}

type Bridges = readonly (readonly number[])[];

const ABOUT_PILES = {
  'who-wins': whoWins,
  'winning-moves': everyMove,
  misere: everyMove,
  'limited-pile': limitedPile,
  'losing-sizes': losingSizes,
  values: pileValues,
  sum: sumOfGames,
};

function questionFor(problem: Problem): Question {
  if ('position' in problem) {
    const { kind, bridges } = problem;
    const position = unwrap(parsePosition(problem.position));
    const isHex = kind === 'hex-chain' || kind === 'hex-move';
    return isHex ? hexQuestion(position, kind, bridges) : ABOUT_PILES[kind](position);
  }
  if ('number' in problem) {
    const [number, digits] = [String(problem.number), problem.number.toString(2)];
    const [ask, answer] =
      problem.kind === 'to-binary'
        ? [`Write ${number} in binary.`, digits]
        : [`Write the binary number ${digits} as an ordinary number.`, number];
    return { ask, room: 1, key: () => ({ answer, working: [binaryWorking(BigInt(number))] }) };
  }
  const { kind, numbers } = problem;
  if (kind === 'mex') {
    const key = (): Key => ({ answer: String(mex(numbers)), working: [mexReason(numbers)] });
    return { ask: `Find the mex of ${numbers.join(', ')}.`, room: 1, key };
  }
  const [binary, sum] = [numbers.map(BigInt), numbers.join(' ⊕ ')];
  const [ask, ...why] =
    kind === 'nim-sum'
      ? [`Find ${sum}.`]
      : [`Find the number n for which ${sum} ⊕ n = 0.`, 'To cancel that, n must equal it.'];
  const key = (): Key => ({
    answer: String(nimSum(binary)),
    working: [nimSumWorking(binary), ...why],
    picture: { binary },
  });
  return { ask, room: 3, key };
}

/** One version. Each topic has the number of its first question. */
export type Sheet = readonly {
  readonly topic: Topic;
  readonly from: number;
  readonly questions: readonly (Omit<Question, 'key'> & { readonly key: Key | undefined })[];
}[];

export interface Made {
  readonly sheets: readonly Sheet[];
  /** These two are for a teacher only. */
  readonly seed?: number;
  readonly studentLink?: string;
}

function sheetOf(version: readonly Dealt[], withKey: boolean): Sheet {
  return version.map(({ topic, problems }, index) => ({
    topic,
    from: version.slice(0, index).flatMap((earlier) => earlier.problems).length + 1,
    questions: problems
      .map(questionFor)
      .map(({ key, ...asked }) => ({ ...asked, key: withKey ? key() : undefined })),
  }));
}

export function makeSheets(link: SheetLink): Result<Made> {
  if ('order' in link) {
    const dealt = deal(link.order);
    const sheets = dealt.map((version) => sheetOf(version, link.withKey));
    if (!link.withKey) return ok({ sheets });
    return ok({ sheets, seed: link.order.seed, studentLink: writeStudentLink(dealt) });
  }
  try {
    return ok({ sheets: link.questions.map((version) => sheetOf(version, false)) });
  } catch {
    return fail('This link could not be opened. One of its questions is damaged.');
  }
}
