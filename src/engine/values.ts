import type { Move, Part } from './game.ts';
import { createMeter } from './meter.ts';
import { mex } from './binary.ts';
import { fail, ok, unwrap, type Result } from './result.ts';
import { memoryCounter, type Budget } from './search.ts';

interface Frame {
  readonly state: unknown;
  readonly key: string;
  readonly untried: Iterator<Move>;
  readonly reached: Set<number>;
}

/**
 * Grundy values by the mex rule alone: no formula, and no splitting into parts.
 * Later calls reuse what earlier ones found, and share their budget.
 */
export function createValueSearch(budget: Budget): (part: Part) => Result<number> {
  const values = new Map<string, number>();
  const meter = createMeter(budget, 'positions');
  const remember = memoryCounter(meter);

  // The line is our own stack, because a game can be deeper than JavaScript's.
  return ({ game, state: start }) => {
    const line: Frame[] = [];
    let next: { state: unknown } | undefined = { state: start };
    for (;;) {
      let value: number | undefined;
      if (next) {
        if (!meter.spend(1)) return fail(meter.whyStopped());
        const { state } = next;
        const key = `${game.name} ${game.key(state)}`;
        value = values.get(key);
        if (value === undefined) {
          remember({ game, state }, key, line.length);
          const untried = game.moves(state)[Symbol.iterator]();
          line.push({ state, key, untried, reached: new Set() });
        }
      } else {
        const { key, reached } = line.pop() as Frame;
        value = mex(reached);
        values.set(key, value);
      }

      const frame = line.at(-1);
      if (!frame) return ok(value as number);
      if (value !== undefined) frame.reached.add(value);
      const move = frame.untried.next();
      next = move.done ? undefined : { state: unwrap(game.play(frame.state, move.value)) };
    }
  };
}
