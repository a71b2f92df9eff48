// What the games played on a grid share: their sizes, and moves that name a cell.
import type { Game, Move } from '#engine/game.ts';
import { between } from '#engine/random.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { cellName, emptyCells, parseCell, type Grid, type Size } from '#engine/grid.ts';
import { LONGEST_SIDE } from '#engine/limits.ts';
import { tidy } from '#engine/typing.ts';

/** Tidies "5 × 4" to "5x4", so that a size is one word. */
export function tidyGrid(typed: string): string {
  return tidy(typed).replace(/^(\d+) ?[x×*] ?(?=\d)/, '$1x');
}

export function splitWords(text: string): string[] {
  return text.split(/[ ,;]+/).filter((word) => word !== '');
}

export function parseSide(word: string): Result<number> {
  const side = Number(word);
  if (!/^(0|[1-9]\d*)$/.test(word)) return fail(`${quote(word)} is not a size.`);
  if (side < 1 || side > LONGEST_SIDE) {
    return fail(`${quote(word)} is out of range: a side is from 1 to ${LONGEST_SIDE}.`);
  }
  return ok(side);
}

/** Reads "5", or "4x3" for 4 columns and 3 rows. */
export function parseGridSize(word: string): Result<Size> {
  const [, across = word, down = word] = /^(\d+)x(\d+)$/.exec(word) ?? [];
  const [columns, rows] = [parseSide(across), parseSide(down)];
  if (!columns.ok) return columns;
  return rows.ok ? ok({ columns: columns.value, rows: rows.value }) : rows;
}

export function parseEmptyCell(board: Grid, text: string): Result<number> {
  const cell = parseCell(board, text);
  if (!cell.ok || !board.cells[cell.value]) return cell;
  const [free] = emptyCells(board);
  const example = free === undefined ? '' : ` Try an empty cell, like “${cellName(board, free)}”.`;
  return fail(`${quote(text)} is already taken.${example}`);
}

type Play<State> = Game<State>['play'];

export function playAll<State>(start: State, moves: Move[], play: Play<State>): Result<State> {
  let state = start;
  for (const [index, move] of moves.entries()) {
    const next = play(state, move);
    if (!next.ok) return fail(`Move ${index + 1}: ${next.error}`);
    state = next.value;
  }
  return ok(state);
}

export function refuseAfterEnd(move: Move): Result<never> {
  return fail(`The game is over, so ${quote(move)} cannot be played.`);
}

/** The parts of a game that follow from a list of moves short enough to write out. */
export function cellMoves<State>(
  verb: string,
  moves: (state: State) => Move[],
  play: Play<State>,
): Pick<Game<State>, 'moves' | 'countMoves' | 'randomMove' | 'play' | 'describe' | 'readMove'> {
  return {
    moves,
    play,
    countMoves: (state) => BigInt(moves(state).length),
    randomMove(state, random) {
      const all = moves(state);
      if (all.length === 0) throw new Error('A finished game has no move.');
      return all[between(0, all.length - 1, random)] as Move;
    },
    describe: (_state, move) => (/\d/.test(move) ? `${verb} ${move}` : move),
    readMove(state, typed) {
      const move = tidy(typed)
        .replace(new RegExp(`^${verb} |\\.$`, 'g'), '')
        .replace(/^([a-z]) (?=\d)/, '$1');
      const played = play(state, move);
      if (!played.ok) return played;
      const offered = moves(state);
      if (offered.includes(move)) return ok(move);
      return fail(`${quote(move)} is not allowed in play. Try a cell, like “${offered[0]}”.`);
    },
  };
}
