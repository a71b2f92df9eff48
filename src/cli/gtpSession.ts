// The Go Text Protocol, as Hex programs speak it. It calls the first player Black.
import type { Choice } from '#engine/opponents.ts';
import type { Position } from '#engine/game.ts';
import type { Seat } from '#engine/playthrough.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { fitsSwap, hexGame, hexSetUp, SWAP, type HexState } from '#games/hex/rules.ts';
import { isPastTextLimit, LONGEST_SIDE, TEXT_LIMIT } from '#engine/limits.ts';
import {
  cellName,
  cellsOf,
  chainOwner,
  emptyBoard,
  mirrored,
  withStone,
  type Board,
  type Size,
} from '#games/hex/board.ts';
import { parseEmptyCell } from '#games/common/cells.ts';

/** Either colour may move at any time, so this is no Playthrough. */
interface State {
  readonly board: Board;
  /** The move that led here, in lower case, and the state before it. */
  readonly last?: { readonly move: string; readonly before: State; readonly isOurs: boolean };
  /** After an undo of our own swap: where the game stands if only the swap was meant. */
  readonly beforeSwap?: State;
}

const SWAP_SIDES = 'swap-sides';
/** Old HexGui says "swap-pieces" for a swap of sides, so only the next mover tells which it was. */
const UNCLEAR_SWAPS = ['swap-pieces', 'swap'];

const emptyState = (size: Size): State => ({ board: emptyBoard(size) });

function maySwap({ board, last }: State, seat: Seat): boolean {
  return seat === 'second' && !last?.before.last && cellsOf(board, 'first').length === 1;
}

function boardFor({ board, last }: State, seat: Seat): Board {
  const swapsPieces =
    seat === 'first' && fitsSwap(board) && UNCLEAR_SWAPS.includes(last?.move ?? '');
  return swapsPieces ? mirrored(board) : board;
}

function played(state: State, seat: Seat, move: string, isOurs: boolean): Result<State> {
  const board = boardFor(state, seat);
  const last = { move, before: state, isOurs };
  if (move === 'pass' || move === 'resign') return ok({ board, last });
  if (move === SWAP_SIDES || UNCLEAR_SWAPS.includes(move)) {
    return maySwap(state, seat)
      ? ok({ board, last })
      : fail('Only White may swap, in answer to Black’s first stone.');
  }
  return mapped(parseEmptyCell(board, move), (cell) => ({
    board: withStone(board, cell, seat),
    last,
  }));
}

/** What the player is asked. It holds the swap rule only while that still matters. */
function positionFor(state: State, seat: Seat, hasSwapRule: boolean): Position<HexState> {
  const board = boardFor(state, seat);
  const history = state.last ? [state.last.move] : [];
  const isEarly = state.last ? maySwap(state, seat) : seat === 'first';
  const { setUp } = hexSetUp(emptyBoard(board), 'first');
  const now = { ...hexSetUp(board, seat), history };
  return hasSwapRule && isEarly
    ? { game: hexGame({ swap: true }), state: { ...now, setUp } }
    : { game: hexGame(), state: now };
}

const MARKS = { first: 'B', second: 'W' };

function drawing({ columns, rows, cells }: Board): string {
  const letters = cells.slice(0, columns).map((_, cell) => cellName({ columns, rows }, cell)[0]);
  const lines = Array.from({ length: rows }, (_, row) => {
    const marks = cells
      .slice(row * columns, (row + 1) * columns)
      .map((seat) => (seat ? MARKS[seat] : '.'));
    return `${String(row + 1).padStart(row + 2)} ${marks.join(' ')}`;
  });
  return [`  ${letters.join(' ')}`, ...lines].join('\n');
}

interface Engine {
  readonly version: string;
  readonly hasSwapRule: boolean;
  choose(position: Position<HexState>): Choice;
  /** Takes the cause of a refusal, since the protocol fixes the words of the reply. */
  log(text: string): void;
}

interface Session {
  /** The whole reply, with its closing empty line. Nothing, for a blank line or a comment. */
  answer(line: string): string;
  hasQuit(): boolean;
}

interface Command {
  /** Its arguments. One in brackets may be left out. */
  readonly takes?: string;
  run(...args: string[]): Result<string>;
}

const SEATS = new Map<string, Seat>([
  ['black', 'first'],
  ['b', 'first'],
  ['white', 'second'],
  ['w', 'second'],
]);
const DONE = ok('');

function forColour(colour: string, act: (seat: Seat) => Result<string>): Result<string> {
  const seat = SEATS.get(colour);
  return seat
    ? act(seat)
    : fail(`syntax error: ${quote(colour)} is not a colour. Write black or white.`);
}

const isSide = (text: string): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LONGEST_SIDE;

export function createSession(engine: Engine): Session {
  let state = emptyState({ columns: 11, rows: 11 });
  /** The opening stone that we swapped in this game. */
  let swapped: string | undefined;
  let hasQuit = false;

  function resize(columns: string, rows = columns): Result<string> {
    const wrong = [columns, rows].find((side) => !isSide(side));
    if (wrong)
      return fail(`unacceptable size: a side is from 1 to ${LONGEST_SIDE}, not ${quote(wrong)}.`);
    return clear({ columns: Number(columns), rows: Number(rows) });
  }

  function clear(size: Size): Result<string> {
    [state, swapped] = [emptyState(size), undefined];
    return DONE;
  }

  /** If White moves straight after an undo of our swap, Black's stone was meant to stay. */
  const stateFor = (seat: Seat): State => (seat === 'second' && state.beforeSwap) || state;

  function play(seat: Seat, move: string, isOurs = false): Result<string> {
    const result = played(stateFor(seat), seat, move, isOurs);
    if (!result.ok) return fail(`illegal move: ${result.error}`);
    state = result.value;
    return DONE;
  }

  function generate(seat: Seat): Result<string> {
    const now = stateFor(seat);
    // HexGui never sends a swap of sides: neither a person's of our stone, nor ours on a redo.
    const isRedone = now === state && swapped !== undefined && now.last?.move === swapped;
    const mayBeSwapped = now.last?.isOurs === true || isRedone;
    const position = positionFor(now, seat, engine.hasSwapRule && !mayBeSwapped);
    if (position.state.joined) return ok('resign');
    const { move } = engine.choose(position);
    // Every controller reads a swap of sides in the same way.
    const spoken = move === SWAP ? SWAP_SIDES : move;
    if (move === SWAP) swapped = now.last?.move;
    const result = play(seat, spoken, true);
    return result.ok ? ok(spoken) : result;
  }

  function undo(): Result<string> {
    const { board, last, beforeSwap } = state;
    if (!last && !beforeSwap) return fail('cannot undo: no move has been played.');
    // HexGui sends one undo for our swap and the stone before it. Other programs send two.
    if (last?.isOurs && last.move === SWAP_SIDES)
      state = { ...emptyState(board), beforeSwap: last.before };
    else state = last?.before ?? emptyState(board);
    return DONE;
  }

  function score(): Result<string> {
    const winner = chainOwner(state.board);
    if (!winner) return fail('cannot score: neither player’s sides are joined.');
    return ok(winner === 'first' ? 'B+' : 'W+');
  }

  function quit(): Result<string> {
    hasQuit = true;
    return DONE;
  }

  const commands: Record<string, Command> = {
    protocol_version: { run: () => ok('2') },
    name: { run: () => ok('Nim and Hex') },
    version: { run: () => ok(engine.version) },
    known_command: { takes: 'NAME', run: (name) => ok(String(Object.hasOwn(commands, name))) },
    list_commands: { run: () => ok(Object.keys(commands).join('\n')) },
    'hexgui-analyze_commands': { run: () => DONE },
    boardsize: { takes: 'COLUMNS [ROWS]', run: resize },
    clear_board: { run: () => clear(state.board) },
    // Every engine must accept it, though it means nothing in Hex.
    komi: {
      takes: 'NUMBER',
      run: (komi) =>
        isNaN(Number(komi)) ? fail(`syntax error: ${quote(komi)} is not a number.`) : DONE,
    },
    play: {
      takes: 'COLOUR MOVE',
      run: (colour, move) => forColour(colour, (seat) => play(seat, move)),
    },
    genmove: { takes: 'COLOUR', run: (colour) => forColour(colour, generate) },
    undo: { run: undo },
    showboard: { run: () => ok(`\n${drawing(state.board)}`) },
    final_score: { run: score },
    quit: { run: quit },
  };

  function obey([name = '', ...args]: string[]): Result<string> {
    const command = Object.hasOwn(commands, name) && commands[name];
    if (!command) return fail(`unknown command: ${quote(name)}. Try list_commands.`);
    const wanted = command.takes?.split(' ') ?? [];
    const least = wanted.filter((word) => !word.startsWith('[')).length;
    if (args.length >= least && args.length <= wanted.length) return command.run(...args);
    return fail(`syntax error: write “${[name, ...wanted].join(' ')}”.`);
  }

  function answer(line: string): string {
    const words = line
      .replace(/#.*/s, '')
      .toLowerCase()
      .match(/[^\s\p{Cc}]+/gu);
    if (!words) return '';
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const result = isPastTextLimit(line)
      ? fail(`syntax error: the line is over ${TEXT_LIMIT}.`)
      : obey(words);
    if (result.ok) return `=${id} ${result.value}\n\n`;
    engine.log(`${result.error}\n`);
    return `?${id} ${result.error.split(':')[0]}\n\n`;
  }

  return { answer, hasQuit: () => hasQuit };
}
