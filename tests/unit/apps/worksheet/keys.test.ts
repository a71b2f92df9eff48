// Each check reads a question as a student would, from its printed words and pictures, and solves
// it from the rules alone. None uses the formulas that wrote the key.
import { expect, test } from 'vitest';
import { judgeHexMoves } from '#games/hex/analysis.ts';
import { after } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { unwrap } from '#engine/result.ts';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { hexGame, hexSetUp } from '#games/hex/rules.ts';
import { parsePosition } from '#games/notation.ts';
import {
  cellName,
  emptyCells,
  neighbours,
  parseCell,
  winningChain,
  withStone,
} from '#games/hex/board.ts';
import { LEVELS, MOST_QUESTIONS, MOST_VERSIONS, TOPICS } from '#formats/worksheet/order.ts';
import { makeSheets } from '#apps/worksheet/sheets.ts';
import { winsByBruteForce } from '../../../support/hexBruteForce.ts';

const ENDLESS = { seed: 1, nodes: Infinity };
const search = createSearch(ENDLESS);
const valueSearch = createValueSearch(ENDLESS);
const read = (text) => unwrap(parsePosition(text));
const loses = (position) => ({ loss: true, win: false })[search.solve(position).outcome];
const valueOf = (text) => unwrap(valueSearch(read(text)));
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const winningMoves = (position) =>
  [...position.game.moves(position.state)].filter((move) => loses(after(position, move)));

function ruleIn(words) {
  if (/pin/.test(words)) return 'kayles';
  if (/splits/.test(words)) return 'split';
  if (/any number/.test(words)) return 'nim';
  const [, amounts] = /takes? ([^.]+)\./i.exec(words);
  return `subtraction:${numbersIn(amounts).join(amounts.includes(' to ') ? '..' : ',')}`;
}

function checkTakes({ ask, picture, key }, rule) {
  const piles = numbersIn(ask);
  const listed = key.answer
    .split(';')
    .map(numbersIn)
    .flatMap(([amount, ...from]) => from.map((pile) => `p${pile}-${amount}`));
  expect(listed.sort()).toEqual(winningMoves(read(`${rule} ${piles.join(' ')}`)).sort());
  expect(key.answer === 'No move wins.').toBe(listed.length === 0);
  if (picture) expect(picture.strokes).toEqual(piles);
}

const CHECKS = {
  binary({ ask, key }) {
    const [[given], answer] = [/\d+/.exec(ask), key.answer];
    const [digits, number] = ask.includes('ordinary') ? [given, answer] : [answer, given];
    expect([...digits].reduce((sum, digit) => 2 * sum + Number(digit), 0)).toBe(Number(number));
  },
  'nim-sum'({ ask, key }) {
    const sum = numbersIn(ask).reduce((one, other) => valueOf(`nim ${one} ${other}`));
    expect(key.answer).toBe(String(sum));
  },
  'who-wins'({ ask, key }) {
    const position = read(numbersIn(ask).join(' '));
    expect(key.answer).toBe(loses(position) ? 'Second.' : 'First.');
    expect(key.working[0].match(/\d+(-\d+)+/g) ?? []).toEqual(
      winningMoves(position).map((move) => after(position, move).state.join('-')),
    );
  },
  'winning-moves': (question) => checkTakes(question, 'nim'),
  misere: (question) => checkTakes(question, 'nim misere'),
  subtraction({ ask, picture, key }) {
    const pile = (size) => read(`${ruleIn(ask)} ${size}`);
    if (picture) {
      const sizes = indices(picture.strip.length);
      expect(key.picture.strip).toEqual(sizes.map((size) => (loses(pile(size)) ? 'L' : 'W')));
      expect(numbersIn(key.answer)).toEqual(sizes.filter((size) => loses(pile(size))));
    } else {
      const takes = winningMoves(pile(numbersIn(ask).at(-1))).map((move) => move.slice(3));
      expect(key.answer).toBe(takes.length > 0 ? `First, and take ${takes.join()}.` : 'Second.');
    }
  },
  values({ ask, picture, key }) {
    const numbers = numbersIn(ask);
    const expected = picture
      ? indices(numbers.at(-1) + 1).map((size) => valueOf(`${ruleIn(ask)} ${size}`))
      : [indices(20).find((number) => !numbers.includes(number))];
    expect(numbersIn(key.answer)).toEqual(expected);
    if (picture)
      expect([picture.strip.length, key.picture.strip]).toEqual([expected.length, expected]);
  },
  sums({ list, key }) {
    const text = list.map((game) => `${ruleIn(game)} ${numbersIn(game)[0]}`).join(' + ');
    const [value, moves] = key.answer.split('. ');
    expect(value).toBe(`Value ${valueOf(text)}`);
    const position = read(text);
    const expected = winningMoves(position).map((move) => {
      const left = after(position, move).state[move.charCodeAt(0) - 97].state;
      return `in ${move[0].toUpperCase()}, leave ${left.map(Number).sort().join(' and ')}`;
    });
    expect(new Set(moves.match(/in [A-C], leave[^;.]+/g))).toEqual(new Set(expected));
  },
  'hex-chains'({ picture, key }) {
    const { board } = picture.hex;
    const seat = { 'White.': 'first', 'Black.': 'second' }[key.answer];
    const chain = key.working[0].match(/[a-z]\d/g).map((name) => unwrap(parseCell(board, name)));
    const line = (cell) => (seat === 'first' ? Math.floor(cell / board.rows) : cell % board.rows);
    expect(emptyCells(board)).toEqual([]);
    expect([line(chain[0]), line(chain.at(-1))]).toEqual([0, board.rows - 1]);
    expect(chain.filter((cell) => board.cells[cell] !== seat)).toEqual([]);
    expect(
      chain.slice(1).filter((cell, at) => !neighbours(board, chain[at]).includes(cell)),
    ).toEqual([]);
    expect(key.picture.hex).toEqual({ board, chain });
  },
  'hex-moves'({ ask, picture, key }) {
    const { board } = picture.hex;
    const seat = ask.startsWith('White') ? 'first' : 'second';
    const cellsIn = (text) => text.match(/[a-z]\d/g).map((name) => unwrap(parseCell(board, name)));
    const [cell] = cellsIn(key.answer);
    const pairs = key.working[0].split(';').map(cellsIn);
    const needed = [cell, ...pairs.flat()];
    expect(needed.filter((one) => emptyCells(board).includes(one))).toEqual([...new Set(needed)]);
    // Whichever cell of each pair the opponent takes, the others make a chain.
    const endings = pairs.reduce(
      (boards, pair) => boards.flatMap((one) => pair.map((taken) => withStone(one, taken, seat))),
      [withStone(board, cell, seat)],
    );
    expect(endings.filter((ending) => !winningChain(ending, seat))).toEqual([]);
    // Brute force reaches only the smallest boards. On the others, the solver tries each move in turn.
    const verdicts = judgeHexMoves({ game: hexGame(), state: hexSetUp(board, seat) }, ENDLESS);
    const winning = emptyCells(board).filter((one) =>
      board.rows <= 4
        ? winsByBruteForce(board, seat, one)
        : verdicts[cellName(board, one)] !== 'loss',
    );
    expect(winning).toEqual([cell]);
  },
};

const questionsOf = (sheet) => sheet.flatMap(({ questions }) => questions);
const CASES = TOPICS.flatMap((topic) => LEVELS.map((difficulty) => [topic, difficulty]));

test.each(CASES)('every key agrees with the search: %s, %s', (topic, difficulty) => {
  const seeds = topic === 'hex-moves' ? { easy: 20, medium: 20, hard: 10 }[difficulty] : 40;
  for (const seed of indices(seeds)) {
    const [sheet] = makeSheets({ topics: [topic], difficulty, count: 3, versions: 1, seed });
    expect(questionsOf(sheet)).toHaveLength(3);
    for (const question of questionsOf(sheet)) {
      CHECKS[topic](question);
      // The arithmetic in the working must be true too.
      for (const [, terms, sum] of question.key.working
        .join(' ')
        .matchAll(/(\d+(?: ⊕ \d+)+) = (\d+)/g)) {
        expect(numbersIn(terms).reduce((one, other) => one ^ other)).toBe(Number(sum));
      }
    }
  }
});

test.each(CASES)('the longest sheet repeats no question: %s, %s', (topic, difficulty) => {
  const versions = /hex|sums/.test(topic) ? 1 : MOST_VERSIONS;
  for (const sheet of makeSheets({
    topics: [topic],
    difficulty,
    count: MOST_QUESTIONS,
    versions,
    seed: 7,
  })) {
    const printed = questionsOf(sheet).map(({ ask, list, picture }) =>
      JSON.stringify([ask, list, picture]),
    );
    expect(new Set(printed).size).toBe(MOST_QUESTIONS);
  }
});
