// The Go Text Protocol, as Hex programs speak it. It calls the first player Black.
import type { Choice } from '#engine/opponents.ts';
import type { Position } from '#engine/game.ts';
import type { Seat } from '#engine/playthrough.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { SWAP, type HexState } from '#games/hex/rules.ts';
import { isPastTextLimit, LONGEST_SIDE, TEXT_LIMIT } from '#engine/limits.ts';
import { chainOwner } from '#games/hex/board.ts';
import { drawing, emptyTable, played, positionFor, SWAP_SIDES } from './table.ts';

export interface Engine {
  readonly version: string;
  readonly hasSwapRule: boolean;
  choose(position: Position<HexState>): Choice;
}

export interface Session {
  /** The whole reply, with its closing empty line. Nothing, for a blank line or a comment. */
  answer(line: string): string;
  hasQuit(): boolean;
}

interface Command {
  /** Its arguments. One in brackets may be left out. */
  readonly takes?: string;
  run(...args: string[]): Result<string>;
}

const FIRST_SIZE = { columns: 11, rows: 11 };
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
  let table = emptyTable(FIRST_SIZE);
  let hasQuit = false;

  function resize(columns: string, rows = columns): Result<string> {
    const wrong = [columns, rows].find((side) => !isSide(side));
    if (wrong)
      return fail(`unacceptable size: a side is from 1 to ${LONGEST_SIDE}, not ${quote(wrong)}.`);
    table = emptyTable({ columns: Number(columns), rows: Number(rows) });
    return DONE;
  }

  function clear(): Result<string> {
    table = emptyTable(table.board);
    return DONE;
  }

  function play(seat: Seat, move: string): Result<string> {
    const result = played(table, seat, move);
    if (!result.ok) return fail(`illegal move: ${result.error}`);
    table = result.value;
    return DONE;
  }

  function generate(seat: Seat): Result<string> {
    const position = positionFor(table, seat, engine.hasSwapRule);
    if (position.state.joined) return ok('resign');
    const { move } = engine.choose(position);
    // Every controller reads a swap of sides in the same way.
    const spoken = move === SWAP ? SWAP_SIDES : move;
    const result = play(seat, spoken);
    return result.ok ? ok(spoken) : result;
  }

  function undo(): Result<string> {
    if (!table.last) return fail('cannot undo: no move has been played.');
    table = table.last.before;
    return DONE;
  }

  function score(): Result<string> {
    const winner = chainOwner(table.board);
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
    clear_board: { run: clear },
    play: {
      takes: 'COLOUR MOVE',
      run: (colour, move) => forColour(colour, (seat) => play(seat, move)),
    },
    genmove: { takes: 'COLOUR', run: (colour) => forColour(colour, generate) },
    undo: { run: undo },
    showboard: { run: () => ok(`\n${drawing(table.board)}`) },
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
    return result.ok ? `=${id} ${result.value}\n\n` : `?${id} ${result.error}\n\n`;
  }

  return { answer, hasQuit: () => hasQuit };
}
