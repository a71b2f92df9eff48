// Finds the puzzles with our solver, and writes the list that the page reads.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SIDES, tryForPuzzle } from './findPuzzles.ts';
import { IDEAS, type Idea, type Puzzle } from '#apps/puzzles/puzzle.ts';
import { root, say } from './launcher/process.mjs';
import { runTool } from './products.ts';

const EACH_IDEA_AND_SIZE = 6;
/** In case a size has too few of one idea. */
const MOST_TRIES = 10_000;
const LIST = join(root, 'src', 'apps', 'puzzles', 'puzzleList.ts');

function puzzlesOfSize(side: number): Puzzle[] {
  const found = new Map<string, Puzzle>();
  const isWanted = (idea: Idea): boolean =>
    [...found.values()].filter((puzzle) => puzzle.idea === idea).length < EACH_IDEA_AND_SIZE;
  for (let seed = 1; seed <= MOST_TRIES && IDEAS.some(isWanted); seed++) {
    const puzzle = tryForPuzzle(side, seed, isWanted);
    // Puzzles with the same move and as many stones are too much alike.
    const likeness = `${puzzle?.idea} at ${puzzle?.key}, ${puzzle?.position.length}`;
    if (!puzzle || found.has(likeness)) continue;
    found.set(likeness, puzzle);
    say(`Try ${seed}, ${puzzle.idea}: ${puzzle.position}`);
  }
  return [...found.values()];
}

export async function writePuzzles(): Promise<void> {
  const found = SIDES.flatMap(puzzlesOfSize);
  const graded = IDEAS.flatMap((idea) => found.filter((puzzle) => puzzle.idea === idea));
  const lines = [
    '// Written by `npm run puzzles`, from our solver. Do not edit it by hand.',
    "import type { Puzzle } from './puzzle.ts';",
    '',
    `export const PUZZLES: readonly Puzzle[] = ${JSON.stringify(graded)};`,
  ];
  writeFileSync(LIST, lines.join('\n'));
  await runTool('prettier', ['--write', '--log-level=warn', LIST]);
}
