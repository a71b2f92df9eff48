// What a reader can do to cells, by button or by key, with the focus and the speech that go with it.
import { tick } from 'svelte';
import { announce, wordsOf } from '#platform/announce.ts';
import { withCommas } from '#engine/words.ts';
import { MOST_CELLS, type Kind } from '#formats/notebook/notebook.ts';
import { cutTo } from '../outputs.ts';
import { Session } from './session.svelte.ts';
import { Runner } from './runner.svelte.ts';
import { Sheet, type LiveCell } from './sheet.svelte.ts';

/** Where the focus goes after a run: Ctrl, Shift or Alt with Enter. */
export type Then = 'stay' | 'next' | 'add';

const LONGEST_SPEECH = 400;

export function thenOf(event: KeyboardEvent): Then | undefined {
  if (event.key !== 'Enter' || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) return 'stay';
  if (event.altKey) return 'add';
  return event.shiftKey ? 'next' : undefined;
}

const elementOf = ({ id }: LiveCell): HTMLElement | null => document.getElementById(`cell-${id}`);

export class Actions {
  readonly sheet = new Sheet();
  readonly runner: Runner = new Runner(this.sheet, (cell, isLast) => {
    this.session.store.saveRuns(this.sheet.runs());
    if (isLast) void this.#speak(cell);
  });
  readonly session: Session = new Session(this.sheet, () => this.runner.close());
  /** The cell whose tools are showing. */
  active = $state.raw<LiveCell>();

  numberOf(cell: LiveCell): number {
    return this.sheet.cells.indexOf(cell) + 1;
  }

  /** In its field, if it has one showing and `inside` is true, and otherwise on the cell itself. */
  async focus(cell: LiveCell | undefined, inside = true): Promise<void> {
    await tick();
    const element = cell ? elementOf(cell) : document.querySelector<HTMLElement>('.adders button');
    const field = inside && element?.querySelector<HTMLElement>('.source, .cm-content');
    (field || element)?.focus({ preventScroll: true });
    (field || element)?.scrollIntoView({ block: 'nearest' });
  }

  write(cell: LiveCell, source: string): void {
    cell.source = source;
    this.session.save();
  }

  edit(cell: LiveCell): void {
    cell.isEditing = true;
    void this.focus(cell);
  }

  run(cell: LiveCell, then: Then = 'stay'): void {
    cell.isEditing = false;
    if (cell.kind === 'code') {
      this.session.trust();
      this.runner.run([cell]);
    }
    const number = this.numberOf(cell);
    const next = then === 'next' ? this.sheet.cells[number] : undefined;
    if (then === 'add') this.add(cell.kind, number);
    else if (next || cell.kind === 'text') void this.focus(next ?? cell);
  }

  /** From the top, as far as this cell or else to the end. */
  runAll(last?: LiveCell): void {
    const cells = this.sheet.cells.slice(0, last && this.numberOf(last));
    for (const cell of cells) cell.isEditing = false;
    this.session.trust();
    this.runner.runAfresh(cells);
  }

  add(kind: Kind, at: number): void {
    if (this.#hasRoom()) this.#changed(this.sheet.add(kind, at), '', true);
  }

  move(cell: LiveCell, step: -1 | 1): void {
    const to = this.numberOf(cell) - 1 + step;
    if (!this.sheet.cells[to]) return;
    const focused = document.activeElement as HTMLElement;
    this.sheet.move(cell, to);
    this.session.save();
    announce(`Moved to place ${to + 1} of ${this.sheet.cells.length}.`);
    // An element loses the focus when it is moved.
    void tick().then(() => focused.focus());
  }

  remove(cell: LiveCell): void {
    const number = this.numberOf(cell);
    this.sheet.remove(cell);
    const { cells } = this.sheet;
    this.#changed(cells[number - 1] ?? cells.at(-1), `Cell ${number} is deleted. Z undoes that.`);
  }

  restore(): void {
    const cell = this.#hasRoom() ? this.sheet.restore() : undefined;
    if (cell) this.#changed(cell, `Cell ${this.numberOf(cell)} is back.`);
  }

  #hasRoom(): boolean {
    if (this.sheet.isFull) this.session.refuse(`A notebook holds ${withCommas(MOST_CELLS)} cells.`);
    return !this.sheet.isFull;
  }

  #changed(toFocus: LiveCell | undefined, words: string, inside = false): void {
    this.session.save();
    if (words) announce(words);
    void this.focus(toFocus, inside);
  }

  async #speak(cell: LiveCell): Promise<void> {
    await tick();
    const element = elementOf(cell);
    const said = element?.querySelector('.fault, .report') ?? element?.querySelector('.outputs');
    announce(
      `Cell ${this.numberOf(cell)}: ${said ? cutTo(LONGEST_SPEECH, wordsOf(said)) : 'done.'}`,
    );
  }
}

/** As in Jupyter, most of these work while the cell itself has the focus, and not its field. */
export const KEYS = {
  'Shift+Enter': 'Run the cell, and go to the next',
  'Ctrl+Enter': 'Run it, and stay',
  'Alt+Enter': 'Run it, and add a cell',
  Escape: 'Leave the field, for the keys below',
  Enter: 'Edit the cell',
  '↑ ↓': 'Choose a cell. With Alt, move it',
  'A, B': 'Add code above or below',
  'T, P': 'Add text or a position below',
  'D D, Z': 'Delete the cell, and undo that',
};

const ADDED_BELOW: Record<string, Kind> = { b: 'code', t: 'text', p: 'position' };

export function cellKeys(actions: Actions, cell: LiveCell): (event: KeyboardEvent) => void {
  let before = '';

  function command({ key: typed, altKey, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
    const key = typed.toLowerCase();
    const isSecondD = key === 'd' && before === 'd' && !repeat;
    before = isSecondD ? '' : key;
    const number = actions.numberOf(cell);
    const step = ({ arrowup: -1, arrowdown: 1 } as const)[key];
    const added = ADDED_BELOW[key];

    if (step && altKey) actions.move(cell, step);
    else if (altKey || ctrlKey || metaKey) return false;
    else if (step) void actions.focus(actions.sheet.cells[number - 1 + step] ?? cell, false);
    else if (key === 'enter') actions.edit(cell);
    else if (key === 'a') actions.add('code', number - 1);
    else if (added) actions.add(added, number);
    else if (isSecondD || key === 'delete') actions.remove(cell);
    else if (key === 'z') actions.restore();
    else return false;
    return true;
  }

  return (event) => {
    const target = event.target as Element;
    const isOnCell = target === event.currentTarget;
    if (event.defaultPrevented || !(isOnCell || target.matches('.source, .cm-content'))) return;
    const then = thenOf(event);
    if (then) actions.run(cell, then);
    else if (event.key === 'Escape') {
      before = '';
      void actions.focus(cell, false);
    } else if (!isOnCell || !command(event)) return;
    event.preventDefault();
  };
}
