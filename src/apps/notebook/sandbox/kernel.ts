// Runs cells, one after another, among the globals of wherever it is started.
import { withCommas } from '#engine/words.ts';
import { createApi } from '../api/api.ts';
import { briefly, inspect } from '../api/inspect.ts';
import { allowance, cutTo, MOST, type Output, type Reply, type Request } from '../outputs.ts';
import { CellSyntaxError, compile } from './compile.ts';
import { memoryGuard } from './memory.ts';

export interface Kernel {
  run(request: Request): Promise<void>;
  /** For an error that comes after its cell has finished, as from a timer. */
  report(error: unknown): void;
  log(...values: unknown[]): void;
}

const CUT = `The output was cut here. A cell shows up to ${MOST.lines} lines and ${MOST.displays} displays, of ${MOST.bytes / 1e6} MB in all.`;
/** In Chrome's and Firefox's words, then in Firefox's for an assignment, then in Safari's. */
const UNKNOWN_NAME = /^([\w$]{1,99}) is not defined|variable:? ([\w$]{1,99})$/;

/** An indirect eval, which sees only global names. A cell may replace the global one. */
const evaluate: (script: string) => unknown = eval;

function define(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

/** `send` is given each reply as JSON. */
export function startKernel(send: (reply: string) => void): Kernel {
  const declared = new Set<string>();
  const shared = (): unknown[] => [...declared].map((name) => Reflect.get(globalThis, name));
  const fresh = { line: 1, isFull: false, letters: 0, memory: memoryGuard(shared) };
  let current = { ...fresh, run: 0, cell: 0, source: '', fits: allowance() };
  let reported: unknown;
  const reply = (output?: Output): string =>
    JSON.stringify({ run: current.run, output } satisfies Reply);

  function cut(text: string): void {
    current.isFull = true;
    send(reply({ kind: 'notice', text }));
  }

  function emit(given: Output): void {
    if (current.isFull) return;
    const room = given.kind === 'log' ? MOST.letters - current.letters : MOST.letters;
    const output = 'text' in given ? { ...given, text: cutTo(room, given.text) } : given;
    const text = reply(output);
    if (!current.fits(output, text.length)) return cut(CUT);
    send(text);
    if (given.kind === 'log') current.letters += given.text.length;
    if ('text' in given && given.text.length > room) {
      cut(`The output was cut here, at ${withCommas(MOST.letters)} characters.`);
    }
  }

  const api = createApi({
    emit,
    reported: (result) => (reported = result),
    isFull: () => current.isFull,
  });
  for (const [name, call] of Object.entries(api)) define(name, call);

  function errorOutput(error: unknown): Output {
    if (!(error instanceof Error)) {
      const text = `The code threw ${briefly(error)}.`;
      return { kind: 'error', text, cell: current.cell, line: current.line };
    }
    const message = String(error.message);
    // The innermost place in any cell, which passes over the engine's own frames.
    const stack = String(error.stack).replace(message, '');
    const [, cell, line] = /notebook-cell-(\d{1,9}):(\d{1,9})/.exec(stack) ?? [];
    const [, lost = ''] = /^(\w+) is not a function/.exec(message) ?? [];
    const found = error instanceof ReferenceError ? UNKNOWN_NAME.exec(message) : null;
    const unknownName = found?.[1] ?? found?.[2];
    const assigned = Array.from(current.source.matchAll(/([\w$]+)\s*(?:=(?![=>])|of\b|in\b)/g));
    let hint = '';
    if (declared.has(lost) && lost in api) {
      hint = `. A cell has taken the name ${lost} for something else. Rename that, then choose Run all.`;
    } else if (assigned.some(([, name]) => name === unknownName)) {
      hint = `. To make a new name, write let ${unknownName}.`;
    }
    const isSyntax = error instanceof CellSyntaxError;
    return {
      kind: 'error',
      text: cutTo(
        MOST.letters,
        `${error.name === 'Error' ? '' : `${error.name}: `}${message}${hint}`,
      ),
      cell: Number(cell ?? current.cell),
      line: isSyntax ? error.line : Number(line ?? current.line),
      unknownName,
    };
  }

  async function run({ run, cell, source }: Request): Promise<void> {
    current = { ...fresh, run, cell, source, fits: allowance(), memory: memoryGuard(shared) };
    reported = undefined;
    try {
      const { names, script } = compile(source);
      // Ours are put back each time, so that `const game = game(…)` can be run twice.
      for (const name of names.filter((one) => !declared.has(one) || one in api)) {
        declared.add(name);
        define(name, Reflect.get(api, name));
      }
      const work = evaluate(`${script}\n//# sourceURL=notebook-cell-${cell}`);
      const value = await (work as (place: object) => Promise<unknown>)(current);
      if (value !== undefined && value !== reported) {
        const text = typeof value === 'string' ? `"${value}"` : inspect(value);
        // Even a full screen has room for the answer.
        if (current.isFull) send(reply({ kind: 'value', text: cutTo(MOST.letters, text) }));
        else emit({ kind: 'value', text });
      }
    } catch (error) {
      send(reply(errorOutput(error)));
    }
    send(reply());
  }

  return { run, report: (error) => emit(errorOutput(error)), log: api.show };
}
