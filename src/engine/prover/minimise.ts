// Hopcroft's algorithm. Refining in rounds would take a round for each digit of a long number.
import type { Effort } from './effort.ts';
import { columnsOf, type Automaton } from './table.ts';

/** The states that lead to `state * columns + column` are `sources` from its start to the next. */
function reversed(automaton: Automaton): { starts: Int32Array; sources: Uint16Array } {
  const { next, tracks } = automaton;
  const [shift, mask] = [tracks.length, columnsOf(automaton) - 1];
  const starts = new Int32Array(next.length + 1);
  const sources = new Uint16Array(next.length);
  for (let arrow = 0; arrow < next.length; arrow++)
    (starts[((next[arrow] as number) << shift) | (arrow & mask)] as number)++;
  for (let at = 1; at < starts.length; at++) (starts[at] as number) += starts[at - 1] as number;
  for (let arrow = 0; arrow < next.length; arrow++) {
    const head = ((next[arrow] as number) << shift) | (arrow & mask);
    sources[--(starts[head] as number)] = arrow >> shift;
  }
  return { starts, sources };
}

/** A stretch of the list of all states, with its marked states at the front. */
interface Block {
  from: number;
  to: number;
  marked: number;
}

/** The block of each state. Two states share one exactly when they accept the same digits. */
function blocksOf(automaton: Automaton, effort: Effort): Block[] {
  const { accepts } = automaton;
  const columns = columnsOf(automaton);
  const { starts, sources } = reversed(automaton);
  const states = new Int32Array(accepts.length).map((_, state) => state);
  const places = states.slice();
  const blocks = new Array<Block>(accepts.length).fill({ from: 0, to: accepts.length, marked: 0 });
  const touched: Block[] = [];
  const splitters: Block[] = [];

  function mark(state: number): void {
    const block = blocks[state] as Block;
    if (block.marked === 0) touched.push(block);
    const front = block.from + block.marked++;
    const [other, place] = [states[front] as number, places[state] as number];
    states[place] = other;
    places[other] = place;
    states[front] = state;
    places[state] = front;
  }

  function splitTouched(): void {
    for (let block; (block = touched.pop()); block.marked = 0) {
      const { from, to, marked } = block;
      const middle = from + marked;
      if (middle === to) continue;
      const smaller = { from, to, marked: 0 };
      if (marked <= to - middle) smaller.to = block.from = middle;
      else smaller.from = block.to = middle;
      for (let at = smaller.from; at < smaller.to; at++) blocks[states[at] as number] = smaller;
      splitters.push(smaller);
    }
  }

  accepts.forEach((yes, state) => yes && mark(state));
  splitTouched();
  for (let splitter; (splitter = splitters.pop());) {
    const targets = states.slice(splitter.from, splitter.to);
    effort.spend(targets.length * columns);
    for (let column = 0; column < columns; column++) {
      for (const target of targets) {
        const head = target * columns + column;
        for (let at = starts[head] as number; at < (starts[head + 1] as number); at++)
          mark(sources[at] as number);
      }
      splitTouched();
    }
  }
  return blocks;
}

/** Every state must be reachable. Those that are kept stay in their order. */
export function minimised(automaton: Automaton, effort: Effort): Automaton {
  const columns = columnsOf(automaton);
  const numbers = new Map<Block, number>();
  const kept: number[] = [];
  const renamed = blocksOf(automaton, effort).map((block, state) => {
    if (!numbers.has(block)) numbers.set(block, kept.push(state) - 1);
    return numbers.get(block) as number;
  });
  if (kept.length === renamed.length) return automaton;
  const next = new Int32Array(kept.length * columns);
  kept.forEach((old, state) => {
    for (let column = 0; column < columns; column++)
      next[state * columns + column] = renamed[
        automaton.next[old * columns + column] as number
      ] as number;
  });
  const accepts = Uint8Array.from(kept.map((state) => automaton.accepts[state] as number));
  return { tracks: automaton.tracks, next, accepts };
}
