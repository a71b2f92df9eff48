// Labelling a game graph by mex, from the end backwards.
import { mex } from '#engine/binary.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import { mexMistake, reachedInWords } from '#engine/mistakes.ts';

export interface GraphNode {
  readonly name: string;
  readonly next: readonly string[];
}

export type Labels = Readonly<Record<string, number>>;

/** Reads "A: B C; B: C", and returns the nodes with the end first. */
export function parseGraph(text: string): Result<GraphNode[]> {
  const arrows = new Map<string, string[]>();
  for (const line of text.split(';').filter((piece) => piece.trim())) {
    const [, name, targets = ''] = /^\s*([A-Z]):([A-Z ]*)$/.exec(line) ?? [];
    if (!name)
      return fail(`${quote(line.trim())} should look like “A: B C”, with capital letters.`);
    const next = [...new Set(targets.replaceAll(' ', ''))];
    arrows.set(name, [...(arrows.get(name) ?? []), ...next]);
    for (const target of next) arrows.set(target, arrows.get(target) ?? []);
  }
  const nodes: GraphNode[] = [];
  while (arrows.size > 0) {
    const ready = [...arrows].find(([, next]) => !next.some((target) => arrows.has(target)));
    if (!ready) return fail(`Play could go round for ever among ${listed([...arrows.keys()])}.`);
    nodes.push({ name: ready[0], next: ready[1] });
    arrows.delete(ready[0]);
  }
  return ok(nodes);
}

/** The nodes must come end first. */
export function labelAll(nodes: readonly GraphNode[]): Labels {
  const labels: Record<string, number> = {};
  for (const { name, next } of nodes)
    labels[name] = mex(next.map((target) => labels[target] as number));
  return labels;
}

export interface Remark {
  readonly tone: 'right' | 'wrong' | 'note';
  readonly text: string;
}

/** What to say when a number is tried on a node, given the labels so far. */
export function judgeLabel({ name, next }: GraphNode, labels: Labels, given: number): Remark {
  const blank = next.filter((target) => labels[target] === undefined);
  if (blank.length > 0) {
    return {
      tone: 'note',
      text: `Too soon to tell. First label ${listed(blank)}, where ${name} can move.`,
    };
  }
  const reached = next.map((target) => labels[target] as number);
  const list =
    next.length > 0
      ? `${name} can reach ${reachedInWords(reached, 'label')}.`
      : `${name} has no move.`;
  return given === mex(reached)
    ? { tone: 'right', text: `${list} The smallest number missing is ${given}.` }
    : { tone: 'wrong', text: `${list} ${mexMistake(reached, given).text}` };
}
