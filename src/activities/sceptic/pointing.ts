// How a `Target`, anywhere inside a board, reaches the debate that it belongs to.
import { createContext } from 'svelte';

export interface Pointing {
  /** The ids that may be pointed at now. */
  readonly targets: readonly string[];
  /** The board's one tab stop. */
  stop: string | undefined;
  answer(id: string): void;
}

export const [getPointing, setPointing] = createContext<Pointing>();
