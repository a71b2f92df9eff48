// What an argument against the sceptic is. It is pure, so that it can be replayed and marked anywhere.
//
// To add one:
// 1. Write arguments/NAME.ts, which exports an `Argument`. Each round is a generator: it draws the
//    sceptic's choices from `random`, yields a `Turn`, and is resumed only with a right answer.
// 2. Write arguments/Name.svelte, which gives `Debate` the argument and a board. A board draws a
//    scene, and wraps whatever can be pointed at in a `Target`.
// 3. List the first in model.ts and the second in Sceptic.astro. A page then loads only its own.
// 4. Check its answers against brute force in tests/unit/activities/. The tests of guessing, and
//    the browser's player, find it by themselves.
import { between, type Random } from '#engine/random.ts';

/** A sentence, and the board that bears it out. A scene is plain data for the argument's board. */
interface Shown<Scene> {
  readonly text: string;
  readonly scene: Scene;
}

/** The sceptic's answer to a wrong choice. Without a scene, the board stays as it was. */
export interface Slip<Scene> {
  readonly mistake: string;
  readonly text: string;
  readonly scene?: Scene;
}

export interface Turn<Scene> {
  /** "For every": what the sceptic has chosen, in the sceptic's own voice. */
  readonly sceptic: string;
  /** "There is": the one thing that the student must now produce. */
  readonly ask: string;
  readonly scene: Scene;
  /** The ids of the board's targets that may be pointed at. */
  readonly targets?: readonly string[];
  /** Answers that are not on the board. Each is its own button's words. */
  readonly buttons?: readonly string[];
  /** A box for a whole number from 0 to `most`. */
  readonly number?: { readonly label: string; readonly most: number };
  /** Undefined for every right answer. */
  refute(answer: string): Slip<Scene> | undefined;
}

/** Some turns, and what they come to. */
export type Turns<Scene, Result = Shown<Scene>> = Generator<Turn<Scene>, Result, string>;

export interface Round<Scene> {
  /** The line of the argument that winning this round earns. */
  readonly line: string;
  play(random: Random): Turns<Scene>;
}

export interface Argument<Scene> {
  readonly rounds: readonly Round<Scene>[];
  /** Said when the last round is won. */
  readonly conclusion: string;
}

/** What `Debate` gives a board. */
export interface BoardProps<Scene> {
  readonly scene: Scene;
}

export const rowId = (row: number): string => `row-${row}`;

/** The 2 of the target `row-2`. */
export const numberIn = (id: string): number => Number(id.split('-')[1]);

/** A turn's fields for a question with one right number. `why` words the refutation of any other. */
export function wantsNumber<Scene>(
  right: number,
  number: NonNullable<Turn<never>['number']>,
  why: (given: number) => Slip<Scene>,
): Pick<Turn<Scene>, 'number' | 'refute'> {
  return {
    number,
    refute: (answer) => (Number(answer) === right ? undefined : why(Number(answer))),
  };
}

export function oneOf<T>(items: readonly T[], random: Random): T {
  return items[between(0, items.length - 1, random)] as T;
}

/** How the sceptic finds a hard case: by drawing cases until one is. */
export function drawUntil<T>(draw: () => T, isHard: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (isHard(drawn)) return drawn;
  }
}
