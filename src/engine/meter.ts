import type { Budget } from './search.ts';
import { withCommas } from './words.ts';

/** Keeps a search within its budget. */
export interface Meter {
  nodesSpent(): number;
  /** Counts one more position, or says in a sentence why the search must stop instead. */
  spend(): string | undefined;
  /** Counts the memory for a position that is kept under this key, so many moves down a line. */
  remember(key: string, depth?: number): void;
}

const MEMORY_MB = 256;
/** A rough cost of a remembered position, and of each character of its key. */
const BYTES_PER_ENTRY = 400;
const BYTES_PER_CHARACTER = 8;
/** A position on the line being searched also holds its untried moves. */
const BYTES_PER_DEPTH = 3000;
const NODES_BETWEEN_CLOCK_CHECKS = 256;

export function createMeter(budget: Budget): Meter {
  let nodes = 0;
  let bytes = 0;
  let deepest = 0;
  let timeIsUp = false;

  function reasonToStop(): string | undefined {
    if (nodes >= budget.nodes) return `reached its limit of ${withCommas(budget.nodes)} positions`;
    if (bytes + deepest * BYTES_PER_DEPTH >= MEMORY_MB * 2 ** 20)
      return `reached its memory limit of ${MEMORY_MB} MB`;
    if (nodes % NODES_BETWEEN_CLOCK_CHECKS === 0) timeIsUp ||= budget.outOfTime?.(nodes) ?? false;
    return timeIsUp ? 'ran out of time' : undefined;
  }

  return {
    nodesSpent: () => nodes,
    spend() {
      const stop = reasonToStop();
      if (!stop) nodes++;
      return stop && `The search ${stop}.`;
    },
    remember(key, depth = 0) {
      deepest = Math.max(deepest, depth);
      bytes += BYTES_PER_ENTRY + BYTES_PER_CHARACTER * key.length;
    },
  };
}
