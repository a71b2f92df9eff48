// The open notebook as the page holds it: cells that keep their identity, and their output.
import { MOST_CELLS, type Cell, type Kind, type Notebook } from '#formats/notebook/notebook.ts';
import type { Output } from '../outputs.ts';
import type { StoredRun } from '../store.ts';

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

const take = (cells: LiveCell[], fits: (cell: LiveCell) => boolean): LiveCell | undefined =>
  cells.some(fits) ? cells.splice(cells.findIndex(fits), 1)[0] : undefined;

const withErrorsIn = (outputs: readonly Output[], cellFor: (cell: number) => number): Output[] =>
  outputs.map((one) => (one.kind === 'error' ? { ...one, cell: cellFor(one.cell) } : one));

export class Sheet implements Notebook {
  title = $state('');
  cells = $state.raw<readonly LiveCell[]>([]);
  deleted = $state.raw<readonly { cell: LiveCell; at: number }[]>([]);

  /** Shows another version of the same notebook, and disturbs only the cells that differ. */
  update({ title, cells }: Notebook): void {
    const spare = [...this.cells];
    const unchanged = cells.map(({ kind, source }) =>
      take(spare, (cell) => cell.kind === kind && cell.source === source),
    );
    this.title = title;
    this.cells = cells.map((cell, at) => {
      const live =
        unchanged[at] ?? take(spare, ({ kind }) => kind === cell.kind) ?? new LiveCell(cell);
      live.source = cell.source;
      return live;
    });
  }

  /** Each stored run goes to a cell that still has its code. */
  replace({ title, cells }: Notebook, runs: readonly StoredRun[]): void {
    this.title = title;
    this.cells = cells.map((cell) => new LiveCell(cell));
    this.deleted = [];
    const free = this.cells.filter(({ kind }) => kind === 'code');
    const owners = runs.map(({ source }) => take(free, (cell) => cell.source === source));
    for (const [at, { source, outputs }] of runs.entries()) {
      const owner = owners[at];
      const placed = withErrorsIn(outputs, (place) => owners[place]?.id ?? 0);
      if (owner) owner.ran = { run: 0, source, after: 0, outputs: placed };
    }
  }

  /** A cell's id lasts only as long as the page, so a stored error names a place in this list. */
  runs(): StoredRun[] {
    const cells = this.cells.filter(({ ran }) => ran?.outputs.length);
    const placeOf = (id: number): number => [...cells.map((cell) => cell.id), id].indexOf(id);
    return cells.flatMap(({ ran }) =>
      ran ? { source: ran.source, outputs: withErrorsIn(ran.outputs, placeOf) } : [],
    );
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

export const STALE = {
  edited: 'the code has changed since',
  above: 'a cell above has changed or run since',
  forgotten: 'this is from an earlier run',
};

/**
 * Why each cell's output may no longer be what running would give. Any cell can change what a
 * later one uses, so a change marks everything below it.
 */
export function staleness(
  cells: readonly Pick<LiveCell, 'source' | 'ran'>[],
  firstRememberedRun: number,
): (keyof typeof STALE | undefined)[] {
  let above = 0;
  let isAboveStale = false;
  return cells.map(({ source, ran }) => {
    if (!ran) return undefined;
    const isBehind = isAboveStale || ran.after !== above;
    const why =
      source !== ran.source
        ? 'edited'
        : ran.run < firstRememberedRun
          ? 'forgotten'
          : isBehind
            ? 'above'
            : undefined;
    above = ran.run;
    isAboveStale = why !== undefined;
    return why;
  });
}
