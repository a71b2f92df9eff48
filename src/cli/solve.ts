import { once } from 'node:events';
import { expertAnswer, expertOutcome } from '#advice/experts.ts';
import { capitalised, quote } from '#engine/words.ts';
import { parsePosition } from '#games/notation.ts';
import { tidy } from '#engine/typing.ts';
import { readArguments, readLines, readSeconds } from './input.ts';
import type { Answer } from '#engine/answer.ts';
import { after, formatPosition, type Position } from '#engine/game.ts';

const MOST_NODES = 1e9;
/** A longer position is not printed again after each move. */
const LONGEST_REPEATED = 200;

/** Answers every position, and returns 1 if any could not be read. */
export async function solve(args: string[]): Promise<number> {
  const { positionals: words, values } = readArguments(args, {
    json: { type: 'boolean' },
    outcome: { type: 'boolean', default: false },
    seconds: { type: 'string', default: '10' },
  });
  const seconds = readSeconds(values.seconds);
  const report = values.json ? reportInJson : reportInWords;
  const ask = values.outcome ? expertOutcome : expertAnswer;
  let status = 0;

  for await (const input of words.length > 0
    ? [words.map((word) => word.trim()).join(' ')]
    : typedPositions()) {
    const position = parsePosition(input);
    if (position.ok) {
      const deadline = performance.now() + seconds * 1000;
      const outOfTime = (): boolean => performance.now() > deadline;
      const found = ask(position.value, { seed: 1, nodes: MOST_NODES, outOfTime });
      await printLine(report(position.value, found, values.outcome));
    } else {
      status = 1;
      if (values.json) await printLine(JSON.stringify({ input, error: position.error }));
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
    // Older Windows editors save the è of misère as one byte, which is not UTF-8.
    yield line.replace(/mis\uFFFDre/gi, 'misere');
  }
  if (isEmpty) process.stderr.write('Standard input held no position. Try: solve 1-3-6-11\n');
}

async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

const VERDICTS = {
  win: 'the player to move wins',
  loss: 'the player to move loses',
  draw: 'a draw with best play',
  unknown: 'unknown',
};

const exactInJson = (whole: bigint): number | string =>
  whole > 2n ** 53n ? String(whole) : Number(whole);

/** The field names are public: docs/notation.md lists them. */
export function reportInJson(position: Position, answer: Answer, outcomeOnly: boolean): string {
  const { outcome, reason, grundy, complete } = answer;
  const verdict = {
    position: formatPosition(position),
    wins: outcome === 'unknown' ? null : outcome === 'win',
    ...(outcome === 'draw' && { draw: true }),
    ...(outcome === 'unknown' && { reason }),
  };
  if (outcomeOnly) return JSON.stringify(verdict);
  return JSON.stringify({
    ...verdict,
    ...(grundy !== undefined && { grundy: grundy === null ? null : exactInJson(grundy) }),
    winningMoves: answer.winningMoves.map((move) => ({
      move,
      position: formatPosition(after(position, move)),
    })),
    ...(!complete && { complete }),
  });
}

function reportInWords(position: Position, answer: Answer, outcomeOnly: boolean): string {
  const text = formatPosition(position);
  const verdict = `${text}: ${VERDICTS[answer.outcome]}.`;
  if (outcomeOnly && answer.outcome !== 'unknown') return verdict;
  const moves = answer.winningMoves.map((move) => {
    const order = capitalised(position.game.describe(position.state, move));
    if (text.length > LONGEST_REPEATED) return `${order}.`;
    return `${order}, leaving ${formatPosition(after(position, move))}.`;
  });
  const isCut = answer.outcome === 'win' && !answer.complete;
  const value =
    typeof answer.grundy === 'bigint' && !position.game.theory?.reasonGivesValue
      ? [`Its Grundy value is ${answer.grundy}.`]
      : [];
  const lines = [
    verdict,
    answer.reason,
    ...value,
    ...moves,
    ...(isCut ? ['Other moves may win too.'] : []),
  ];
  return lines.join('\n  ');
}
