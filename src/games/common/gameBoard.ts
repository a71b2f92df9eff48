import type { Component } from 'svelte';
import type { Move, Position } from '#engine/game.ts';
import type { Form } from '../hex/geometry.ts';
import type { Overlay } from '../hex/view.ts';
import type { Skin } from './pileLayout.ts';

/** Choices of drawing. Each board takes the ones that mean something to it. */
export interface Look {
  readonly skin?: Skin;
  readonly bundled?: boolean;
  readonly lit?: number | undefined;
  readonly form?: Form;
  readonly overlay?: Overlay | undefined;
  /** Wythoff's game as two piles, not as a queen. */
  readonly asPiles?: boolean;
  /** The 21 game with a match for each number still to come. */
  readonly countdown?: boolean;
  /** Chooses the boards within a sum, where those may be more than the usual ones. */
  readonly boardFor?: (start: Position) => GameBoard;
  /** Of each game in a sum: null where out of reach, and missing while it is being found. */
  readonly values?: readonly (bigint | null)[] | undefined;
}

/** What every game's board is given, so that one table can seat any game. */
export interface GameBoardProps {
  readonly position: Position;
  readonly start: Position;
  /** From the start to this position, for a board on which things stay where they were. */
  readonly moves?: readonly Move[];
  readonly status: string;
  /** Without one, the board says how to move. */
  readonly message: string;
  /** Whether the reader may move now. */
  readonly active: boolean;
  /** A move to show without playing it. */
  readonly shown?: Move | undefined;
  readonly look?: Look | undefined;
  readonly showTyping?: boolean | undefined;
  /** Receives the move in words, and returns why it cannot be played, if it cannot. */
  readonly onmove: (words: string) => string | undefined;
}

export type GameBoard = Component<GameBoardProps>;
