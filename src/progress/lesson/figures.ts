// How a page's figures and exercises are found by whatever saves or shares them.
import type { Result } from '#engine/result.ts';
import type { Answer } from '#formats/progress/records.ts';

export interface Figure {
  readonly id: string;
  readonly opening: object;
  /** Only an exercise has one. */
  readonly answer?: (() => Answer) | undefined;
  /** Work stored before this time does not replace the state on show, which is a link's. */
  linkedAt: number;
  state(): object;
  /** The state to hand to a class: for an exercise, the question with no answer. */
  handout(): object;
  /** What is on show, in the notation. */
  positions(): readonly string[];
  upgrade(stored: unknown): unknown;
  /** Upgrades and checks a state from outside. */
  read(incoming: unknown): Promise<Result<object>>;
  /** Sets the state to one that the student has not just made. */
  show(state: object): void;
  /** Shows a state from a file. Returns why it cannot, if it cannot. */
  openFile(incoming: unknown): Promise<string | undefined>;
}

/** Those that have started, by id. */
export const figures = new Map<string, Figure>();

/** Stays empty on a page that saves nothing. */
export const listener: { started?(figure: Figure): void; changed?(figure: Figure): void } = {};

/** Those that the student has changed since the page was opened. */
export const changed = new Set<Figure>();

/** A schema gives a state's fields back in its own order, so their order must not count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((name) =>
    isSame(Reflect.get(one, name), Reflect.get(other, name)),
  );
}

/**
 * Whether a change takes away something that the student made: the entries of a list, or some
 * text. A number or a switch is one tap to set again.
 */
export function discards(before: unknown, after: unknown, opening: unknown): boolean {
  if (isSame(before, opening)) return false;
  if (typeof before === 'string') return !String(after).startsWith(before);
  if (Array.isArray(before)) return before.some((item, at) => !isSame(item, Object(after)[at]));
  return Object.entries(Object(before)).some(([name, value]) =>
    discards(value, Object(after)[name], Object(opening)[name]),
  );
}
