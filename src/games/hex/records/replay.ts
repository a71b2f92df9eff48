// What a record's nodes do to the board. As in HexGui, play may go on after a chain.
import { indices } from '#engine/iterables.ts';
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { fail, ok, readEach, unwrap, type Result } from '#engine/result.ts';
import { quote, withCommas } from '#engine/words.ts';
import { fitsSwap, PASS } from '../rules.ts';
import { emptyBoard, mirrorCell, parseCell, type Board, type Size } from '../board.ts';
import {
  ENDINGS,
  isMainLine,
  isMove,
  lineTo,
  moveOf,
  SET_UPS,
  SWAP_PIECES,
  SWAP_SIDES,
  type HexRecord,
  type RecordMove,
  type RecordNode,
} from './tree.ts';

const DONE = ok(undefined);
/** More than a file can list one by one. Only rectangles and swaps of full boards get here. */
const MOST_CHANGES = 3_000_000;
const TOO_MANY = fail(`The limit is ${withCommas(MOST_CHANGES)} changes of a cell.`);

/** One board changed in place, so that a node costs the same however large the board is. */
export class Replay {
  next: Seat = 'first';
  /** The stone that the latest move placed. */
  last: number | undefined;
  #changesMade = 0;
  readonly #size: Size;
  readonly #stones = new Map<number, Seat>();
  readonly #changes: [cell: number, before: Seat | null][] = [];

  constructor(size: Size) {
    this.#size = size;
  }

  get board(): Board {
    const board = emptyBoard(this.#size);
    return { ...board, cells: board.cells.map((_, cell) => this.#stones.get(cell) ?? null) };
  }

  /** A point that `rewind` can return the stones to. */
  get mark(): number {
    return this.#changes.length;
  }

  rewind(mark: number): void {
    for (const [cell, before] of this.#changes.splice(mark).reverse()) this.#set(cell, before);
  }

  apply(node: RecordNode): Result<undefined> {
    for (const { name, values } of node.properties) {
      const seat = SET_UPS.get(name);
      if (seat === undefined) continue;
      this.last = undefined;
      for (const value of values.filter(Boolean)) {
        const cells = parseRectangle(this.#size, value);
        if (!cells.ok) return cells;
        for (const cell of cells.value) this.#change(cell, seat);
        if (this.#changesMade > MOST_CHANGES) return TOO_MANY;
      }
    }
    const move = moveOf(node);
    const played = move ? this.#play(move) : DONE;
    this.next = turnGivenBy(node) ?? this.next;
    return played;
  }

  #play({ seat, play }: RecordMove): Result<undefined> {
    if (play === SWAP_SIDES || ENDINGS.includes(play)) return DONE;
    this.next = otherSeat(seat);
    this.last = undefined;
    if (play === PASS) return DONE;
    if (play === SWAP_PIECES) return this.#swapPieces();
    const cell = parseCell(this.#size, play);
    if (!cell.ok) return cell;
    if (this.#stones.has(cell.value)) return fail(`${quote(play)} is already taken.`);
    this.#change((this.last = cell.value), seat);
    return DONE;
  }

  #swapPieces(): Result<undefined> {
    if (!fitsSwap(this.#size)) return fail('A swap of pieces needs a square board of 2×2 or more.');
    const stones = [...this.#stones];
    for (const [cell] of stones) this.#change(cell, null);
    for (const [cell, owner] of stones) {
      this.#change(mirrorCell(this.#size, cell), otherSeat(owner));
      if (stones.length === 1) [this.last, this.next] = [mirrorCell(this.#size, cell), owner];
    }
    return this.#changesMade > MOST_CHANGES ? TOO_MANY : DONE;
  }

  #change(cell: number, seat: Seat | null): void {
    this.#changesMade++;
    this.#changes.push([cell, this.#stones.get(cell) ?? null]);
    this.#set(cell, seat);
  }

  #set(cell: number, seat: Seat | null): void {
    if (seat) this.#stones.set(cell, seat);
    else this.#stones.delete(cell);
  }
}

/** One cell, or all those between two corners, as in "a1:c2". */
function parseRectangle(size: Size, value: string): Result<number[]> {
  const corners = readEach(value.split(/:(.*)/, 2), (corner) => parseCell(size, corner));
  if (!corners.ok || corners.value.length === 1) return corners;
  const span = (places: number[]): number[] =>
    indices(Math.max(...places) - Math.min(...places) + 1).map(
      (step) => Math.min(...places) + step,
    );
  const columns = span(corners.value.map((cell) => cell % size.columns));
  const rows = span(corners.value.map((cell) => Math.floor(cell / size.columns)));
  return ok(rows.flatMap((row) => columns.map((column) => row * size.columns + column)));
}

/** Whose turn a node's PL says it is. */
function turnGivenBy({ properties }: RecordNode): Seat | undefined {
  const said = properties.find(({ name }) => name === 'PL')?.values[0]?.trim() ?? '';
  if (/^[b1]/i.test(said)) return 'first';
  return /^[w2]/i.test(said) ? 'second' : undefined;
}

/** The record, if every node of every variation can be played. */
export function checked(record: HexRecord): Result<HexRecord> {
  const replay = new Replay(record.size);
  const waiting = [{ node: record.root, mark: 0 }];
  for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
    const { node, mark } = visit;
    replay.rewind(mark);
    const moves = node.properties.filter(isMove);
    const isCrowded = moves.length > 1 || (moves[0]?.values.length ?? 0) > 1;
    const applied = isCrowded ? fail('It is two moves with no “;” between.') : replay.apply(node);
    if (!applied.ok) return fail(`${placeOf(node)} cannot be played. ${applied.error}`);
    for (const child of node.children.toReversed())
      waiting.push({ node: child, mark: replay.mark });
  }
  return ok(record);
}

function placeOf(node: RecordNode): string {
  const what = moveOf(node)
    ? `Move ${withCommas(lineTo(node).filter(moveOf).length)}`
    : 'A set-up stone';
  return `${what} of ${isMainLine(node) ? 'the record' : 'a variation'}`;
}

export interface Moment {
  readonly board: Board;
  readonly next: Seat;
  readonly last: number | undefined;
}

/** The board at a node of a checked record. */
export function momentAt({ size }: HexRecord, node: RecordNode): Moment {
  const replay = new Replay(size);
  for (const step of lineTo(node)) unwrap(replay.apply(step));
  // Colours need not alternate, so the move that follows knows best, unless PL has spoken.
  const following = node.children[0] && moveOf(node.children[0]);
  const takesTurn = following && following.play !== SWAP_SIDES && !ENDINGS.includes(following.play);
  const next = turnGivenBy(node) ?? (takesTurn ? following.seat : replay.next);
  return { board: replay.board, next, last: replay.last };
}
