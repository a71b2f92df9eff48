// Finds the puzzles with our solver, and writes the list that the page reads.
import { SIDES, tryForPuzzle } from './findPuzzles.ts';
import { IDEAS, type Idea, type Puzzle } from '#apps/puzzles/puzzle.ts';
import { say } from './launcher/process.mjs';
import { writeGenerated } from './products.ts';

const EACH_IDEA_AND_SIZE = 6;
/** In case a size has too few of one idea. */
const MOST_TRIES = 10_000;
const LIST = 'src/apps/puzzles/puzzleList.ts';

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
  const code = `import type { Puzzle } from './puzzle.ts';\n\nexport const PUZZLES: readonly Puzzle[] = ${JSON.stringify(graded)};`;
  await writeGenerated('puzzles', LIST, code);
}
