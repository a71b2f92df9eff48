// What a reader's code holds in place of the engine's positions, which stay out of its reach.
import { formatPosition, type Position } from '#engine/game.ts';
import { stateOf } from './states.ts';

const held = new WeakMap<object, Position>();

export class GamePosition {
  constructor(position: Position) {
    held.set(this, position);
  }

  /** A fresh copy each time, so that changing it changes nothing else. */
  get state(): unknown {
    return givenState(held.get(this) as Position);
  }

  toString(): string {
    return formatPosition(held.get(this) as Position);
  }

  toJSON(): string {
    return this.toString();
  }
}

export const handleOf = (position: Position): GamePosition => new GamePosition(position);

export const isGamePosition = (value: unknown): value is GamePosition =>
  value instanceof GamePosition;

export const positionHeldBy = (value: unknown): Position | undefined => held.get(value as object);

/** The state to hand to a reader's function. A board of stones can stand for its position. */
export function givenState(position: Position): unknown {
  const state = stateOf(position);
  if (position.game.sides) held.set(state as object, position);
  return state;
}
