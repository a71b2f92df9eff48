import type { Budget } from '#engine/search.ts';
import { withCommas } from '#engine/words.ts';

/**
 * Counts work against a budget. Each method of the solver charges what its work costs in time,
 * so that a node means about the same on every board: a couple of microseconds.
 */
export interface Meter {
  /** False, with nothing spent, if the work cannot be afforded. */
  spend(nodes: number): boolean;
  spent(): number;
  left(): number;
  /** Why `spend` refused. */
  whyStopped(): string;
}

const NODES_BETWEEN_CLOCK_CHECKS = 256;

export function createMeter(budget: Budget): Meter {
  let spent = 0;
  let nextCheck = 0;
  let timeIsUp = false;
  return {
    spend(nodes) {
      if (spent >= nextCheck) {
        timeIsUp ||= budget.outOfTime?.(spent) ?? false;
        nextCheck = spent + NODES_BETWEEN_CLOCK_CHECKS;
      }
      if (timeIsUp || spent + nodes > budget.nodes) return false;
      spent += nodes;
      return true;
    },
    spent: () => spent,
    left: () => budget.nodes - spent,
    whyStopped: () =>
      timeIsUp
        ? 'The search ran out of time.'
        : `The search reached its limit of ${withCommas(budget.nodes)} steps.`,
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
