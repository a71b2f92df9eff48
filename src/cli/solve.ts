import { once } from 'node:events';
import { expertAnswer, expertOutcome } from '#advice/experts.ts';
import { quote } from '#engine/words.ts';
import { parsePosition } from '#games/notation.ts';
import { tidy } from '#engine/typing.ts';
import { readArguments, readSeconds } from './arguments.ts';
import { readLines } from './lines.ts';
import { reportInJson, reportInWords } from './report.ts';

const DEFAULT_SECONDS = '10';
const MOST_NODES = 1e9;

/** Answers every position, and returns 1 if any could not be read. */
export async function solve(args: string[]): Promise<number> {
  const known = { switches: ['json', 'outcome'], values: ['seconds'] };
  const { words, switches, values } = readArguments(args, known);
  const seconds = readSeconds(values.get('seconds') ?? DEFAULT_SECONDS);
  const report = switches.has('json') ? reportInJson : reportInWords;
  const ask = switches.has('outcome') ? expertOutcome : expertAnswer;
  let status = 0;

  for await (const input of words.length > 0 ? [words.join(' ')] : typedPositions()) {
    const position = parsePosition(input);
    if (position.ok) {
      const deadline = performance.now() + seconds * 1000;
      const outOfTime = (): boolean => performance.now() > deadline;
      const found = ask(position.value, { seed: 1, nodes: MOST_NODES, outOfTime });
      await printLine(report(position.value, found, switches.has('outcome')));
    } else {
      status = 1;
      if (switches.has('json')) await printLine(JSON.stringify({ input, error: position.error }));
      else process.stderr.write(`Cannot read ${quote(input)}. ${position.error}\n`);
    }
  }
  return status;
}

async function* typedPositions(): AsyncGenerator<string> {
  if (process.stdin.isTTY) process.stderr.write('Type one position a line. Ctrl+C ends.\n');
  let isEmpty = true;
  for await (const line of readLines(process.stdin)) {
    if (tidy(line) === '') continue;
    isEmpty = false;
    yield line;
  }
  if (isEmpty) process.stderr.write('Standard input held no position. Try: solve 1-3-6-11\n');
}

async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}
