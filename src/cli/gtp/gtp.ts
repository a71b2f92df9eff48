import { randomInt } from 'node:crypto';
import { chooseHexMove } from '#games/hex/opponent.ts';
import { LEVELS, type Level } from '#engine/levels.ts';
import type { Choice } from '#engine/opponents.ts';
import type { Position } from '#engine/game.ts';
import { LARGEST_SEED } from '#engine/random.ts';
import { listed, quote } from '#engine/words.ts';
import type { HexState } from '#games/hex/rules.ts';
import { readArguments, readSeconds, UsageError } from '../arguments.ts';
import { readLines } from '../lines.ts';
import { createSession } from './session.ts';

const DEFAULT_SECONDS = '1';
/** About a minute's work. By then the tree has long been full. */
const MOST_NODES = 2e7;

/** Plays Hex by GTP, until "quit" or the end of standard input. */
export async function gtp(args: string[], version: string): Promise<number> {
  const { words, switches, values } = readArguments(args, {
    switches: ['swap'],
    values: ['seconds', 'level'],
  });
  if (words[0] !== undefined) {
    throw new UsageError(
      `gtp reads its commands from standard input, and takes no ${quote(words[0])}.`,
    );
  }
  const seconds = readSeconds(values.get('seconds') ?? DEFAULT_SECONDS);
  const level = readLevel(values.get('level') ?? 'perfect');

  function choose(position: Position<HexState>): Choice {
    const deadline = performance.now() + seconds * 1000;
    const outOfTime = (): boolean => performance.now() > deadline;
    const choice = chooseHexMove(position, level, {
      seed: randomInt(LARGEST_SEED),
      nodes: MOST_NODES,
      outOfTime,
    });
    process.stderr.write(remarkOn(choice));
    return choice;
  }

  const session = createSession({ version, hasSwapRule: switches.has('swap'), choose });
  if (process.stdin.isTTY)
    process.stderr.write('Type GTP commands, such as “genmove black”. “quit” ends.\n');
  for await (const line of readLines(process.stdin)) {
    process.stdout.write(session.answer(line));
    if (session.hasQuit()) break;
  }
  return 0;
}

function readLevel(text: string): Level {
  // The pages say "strong" where perfect play is out of reach.
  const name = text.toLowerCase().replace(/^strong$/, 'perfect');
  const level = LEVELS.find((known) => known === name);
  if (level) return level;
  throw new UsageError(`--level needs ${listed(LEVELS, 'or')}, not ${quote(text)}.`);
}

function remarkOn({ move, proved, estimate }: Choice): string {
  if (proved) return `${move}: proved to be as good as any move.\n`;
  if (estimate === undefined) return '';
  return `${move}: an estimated ${Math.round(100 * estimate)}% chance of winning. This is no proof.\n`;
}
