// The open notebook as the page holds it: cells that keep their identity, and their output.
import { MOST_CELLS, type Cell, type Kind, type Notebook } from '#formats/notebook/notebook.ts';
import type { Output } from '../outputs.ts';

export interface Ran {
  readonly run: number;
  /** The text that was run. */
  readonly source: string;
  /** The run of the nearest cell above that had been run, or 0. */
  readonly after: number;
  readonly outputs: readonly Output[];
}

/** In a longer notebook, a cell is drawn only when it comes near the view. */
export const CELLS_DRAWN_AT_ONCE = 30;

let lastId = 0;

export class LiveCell implements Cell {
  readonly id = ++lastId;
  readonly kind: Kind;
  source = $state('');
  /** Of a text cell: whether its Markdown is showing. */
  isEditing = $state(false);
  ran = $state.raw<Ran>();

  constructor({ kind, source }: Cell) {
    this.kind = kind;
    this.source = source;
  }
}

export class Sheet implements Notebook {
  title = $state('');
  cells = $state.raw<readonly LiveCell[]>([]);
  deleted = $state.raw<readonly { cell: LiveCell; at: number }[]>([]);

  /** Shows another version of the same notebook, and disturbs only the cells that differ. */
  update({ title, cells }: Notebook): void {
    const spare = [...this.cells];
    const take = (fits: (cell: LiveCell) => boolean): LiveCell | undefined =>
      spare.some(fits) ? spare.splice(spare.findIndex(fits), 1)[0] : undefined;
    const unchanged = cells.map(({ kind, source }) =>
      take((cell) => cell.kind === kind && cell.source === source),
    );
    this.title = title;
    this.cells = cells.map((cell, at) => {
      const live = unchanged[at] ?? take(({ kind }) => kind === cell.kind) ?? new LiveCell(cell);
      live.source = cell.source;
      return live;
    });
  }

  replace({ title, cells }: Notebook): void {
    this.title = title;
    this.cells = cells.map((cell) => new LiveCell(cell));
    this.deleted = [];
  }

  get isFull(): boolean {
    return this.cells.length >= MOST_CELLS;
  }

  add(kind: Kind, at: number): LiveCell {
    const cell = new LiveCell({ kind, source: '' });
    cell.isEditing = true;
    this.cells = this.cells.toSpliced(at, 0, cell);
    return cell;
  }

  move(cell: LiveCell, to: number): void {
    this.cells = this.cells.filter((other) => other !== cell).toSpliced(to, 0, cell);
  }

  remove(cell: LiveCell): void {
    this.deleted = [...this.deleted, { cell, at: this.cells.indexOf(cell) }];
    this.cells = this.cells.filter((other) => other !== cell);
  }

  /** Brings back the cell last deleted. */
  restore(): LiveCell | undefined {
    const last = this.deleted.at(-1);
    if (!last) return undefined;
    this.deleted = this.deleted.slice(0, -1);
    this.cells = this.cells.toSpliced(last.at, 0, last.cell);
    return last.cell;
  }
}
