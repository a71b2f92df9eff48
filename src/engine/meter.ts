import type { Budget } from './search.ts';
import { withCommas } from './words.ts';

/** Keeps a search within its budget of nodes, time and memory. */
export interface Meter {
  /** False, with nothing spent, if the work cannot be afforded. */
  spend(nodes: number): boolean;
  /** Counts memory that is held until the search is dropped. */
  hold(bytes: number): void;
  spent(): number;
  left(): number;
  /** Why `spend` refused, in a sentence. */
  whyStopped(): string;
}

const MEMORY_MB = 256;
const NODES_BETWEEN_CLOCK_CHECKS = 256;

/** A rough cost of remembering a position under this key. */
export const bytesToRemember = (key: string): number => 400 + 8 * key.length;

/** A node is a position looked at, or for a solver a step of a couple of microseconds. */
export function createMeter(budget: Budget, unit: 'positions' | 'steps' = 'steps'): Meter {
  let spent = 0;
  let held = 0;
  let nextCheck = 0;
  let timeIsUp = false;
  const isFull = (): boolean => held >= MEMORY_MB * 2 ** 20;
  return {
    spend(nodes) {
      if (spent >= nextCheck) {
        timeIsUp ||= budget.outOfTime?.(spent) ?? false;
        nextCheck = spent + NODES_BETWEEN_CLOCK_CHECKS;
      }
      if (timeIsUp || spent + nodes > budget.nodes || isFull()) return false;
      spent += nodes;
      return true;
    },
    hold: (bytes) => void (held += bytes),
    spent: () => spent,
    left: () => budget.nodes - spent,
    whyStopped() {
      if (timeIsUp) return 'The search ran out of time.';
      if (isFull()) return `The search reached its memory limit of ${MEMORY_MB} MB.`;
      return `The search reached its limit of ${withCommas(budget.nodes)} ${unit}.`;
    },
  };
}

/** Spends from another meter, but no more than so many nodes from now. */
export function meterWithin(meter: Meter, mostNodes: number): Meter {
  const limit = meter.spent() + mostNodes;
  return {
    ...meter,
    spend: (nodes) => meter.spent() + nodes <= limit && meter.spend(nodes),
    left: () => Math.min(meter.left(), limit - meter.spent()),
  };
}
