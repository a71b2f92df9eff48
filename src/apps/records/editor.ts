// An open file of games, the place in it, and the reader's changes. It runs in a worker, since a
// file may hold half a million moves, and the page is sent only what it shows.
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { playLink } from '#gameplay/records.ts';
import { cellName, chainOwner } from '#games/hex/board.ts';
import * as words from '#games/hex/records/describe.ts';
import { encodingNote, readRecords, writeRecords, type GameList } from '#games/hex/records/read.ts';
import { momentAt, type Moment } from '#games/hex/records/replay.ts';
import {
  endOfLine,
  everyNode,
  givesUp,
  isMainLine,
  lineAfter,
  lineTo,
  moveOf,
  newNode,
  property,
  setsUpStones,
  textOf,
  withMove,
  type HexRecord,
  type RecordMove,
  type RecordNode,
} from '#games/hex/records/tree.ts';
import { hexWorldLink, type Link } from '#games/hex/records/writeHexWorld.ts';

/** A node's number counts the file's nodes level by level, and then those that were added. */
interface Place {
  readonly game: number;
  readonly node: number;
}

/** Adds a move after the node or, with no move, deletes the node. */
type Edit = Place & { readonly move?: RecordMove };

/** With the file itself, this is all that is stored. */
export type Work = Place & { readonly edits: readonly Edit[] };

export type Action =
  | { readonly type: 'choose' | 'step' | 'go' | 'branch' | 'play'; readonly to: number }
  | { readonly type: 'delete' | 'undo' | 'return' };

export interface View extends Moment {
  readonly work: Work;
  readonly title: string;
  readonly facts: words.Facts;
  readonly status: string;
  readonly comment: string;
  readonly variations: readonly string[];
  /** The place along the line, and that of its end. */
  readonly index: number;
  readonly end: number;
  readonly isMainLine: boolean;
  readonly isAdded: boolean;
  readonly playLink: Result<Link>;
  readonly hexWorldLink: Result<Link>;
}

/** Holds the main line's place after a finished game, so that a move tried there is a variation. */
const END_NOTE = 'The game ended here.';
const isEndNote = (node: RecordNode): boolean => !moveOf(node) && textOf(node, 'C') === END_NOTE;

/** A move that is tried after the end of a game is another way to play from just before it. */
function branchPoint(node: RecordNode): RecordNode {
  let point = node;
  for (let at = node; at.parent; at = at.parent) {
    if (givesUp(at) || isEndNote(at)) point = at.parent;
    else if (moveOf(at) ?? setsUpStones(at)) break;
  }
  return point;
}

export class Editor {
  readonly #games: GameList;
  readonly #numbered = new Map<
    number,
    { record: HexRecord; nodes: RecordNode[]; inFile: number }
  >();
  readonly #history: { edit: Edit; undo(): void }[] = [];
  #game = 0;
  #node!: RecordNode;
  /** Next returns along the variation that Back left. */
  #line: RecordNode[] = [];

  static open(source: Uint8Array | string, work?: Work): Result<Editor> {
    const games = readRecords(source);
    if (!games.ok) return games;
    const game = games.value.findIndex(({ read }) => read().ok);
    const first = games.value[0].read();
    return game < 0 && !first.ok ? fail(first.error) : ok(new Editor(games.value, game, work));
  }

  private constructor(games: GameList, game: number, work: Work | undefined) {
    this.#games = games;
    for (const edit of work?.edits ?? []) this.#apply(edit);
    this.#choose(work?.game ?? game, work?.node);
  }

  /** A line on each game of the file, and what the reader should know of the whole. */
  contents(): { titles: string[]; note: string } {
    const titles = this.#games.map(({ read }) => {
      const record = read();
      return record.ok ? words.describeRecord(record.value) : `Cannot be opened. ${record.error}`;
    });
    return { titles, note: encodingNote(this.#games) };
  }

  file(): { name: string; text: string } {
    const name =
      this.#games.length > 1
        ? `hex-${this.#games.length}-games.sgf`
        : words.fileName(this.#current.record);
    return { name, text: writeRecords(this.#games) };
  }

  do(action: Action): void {
    const node = this.#node;
    switch (action.type) {
      case 'choose':
        return this.#games[action.to]?.read().ok ? this.#choose(action.to) : undefined;
      case 'step':
      case 'go':
        this.#node =
          this.#line[action.to + (action.type === 'go' ? 0 : this.#line.indexOf(node))] ?? node;
        return;
      case 'branch':
        return this.#turnTo(node.children[action.to] ?? node);
      case 'return':
        return this.#turnTo(
          lineTo(node).find((at) => at.parent && at.parent.children[0] !== at)?.parent ?? node,
        );
      case 'play':
        return this.#play(action.to);
      case 'delete':
        return this.#isAdded ? this.#apply(this.#placeOf(node)) : undefined;
      case 'undo':
        return this.#history.pop()?.undo();
    }
  }

  view(): View {
    const [{ record }, node] = [this.#current, this.#node];
    const number = moveOf(node) ? `Move ${lineTo(node).filter(moveOf).length}: ` : '';
    return {
      ...momentAt(record, node),
      work: { ...this.#placeOf(node), edits: this.#history.map(({ edit }) => edit) },
      title: words.describeRecord(record),
      facts: words.factsOf(record),
      status: number + words.describeNode(node),
      comment: words.commentOn(node),
      variations:
        node.children.length > 1
          ? node.children.map((child) =>
              isEndNote(child) ? 'The game ends' : words.describeNode(child),
            )
          : [],
      index: this.#line.indexOf(node),
      end: this.#line.length - 1,
      isMainLine: isMainLine(node),
      isAdded: this.#isAdded,
      playLink: playLink(record, node),
      hexWorldLink: hexWorldLink(record, node),
    };
  }

  get #current(): { record: HexRecord; nodes: RecordNode[]; inFile: number } {
    const known = this.#numbered.get(this.#game);
    if (known) return known;
    const record = unwrap(this.#games[this.#game]?.read() ?? fail('There is no such game.'));
    const nodes = everyNode(record.root);
    this.#numbered.set(this.#game, { record, nodes, inFile: nodes.length });
    return this.#current;
  }

  get #isAdded(): boolean {
    return this.#placeOf(this.#node).node >= this.#current.inFile && !isEndNote(this.#node);
  }

  #placeOf(node: RecordNode): Place {
    return { game: this.#game, node: this.#current.nodes.lastIndexOf(node) };
  }

  #choose(game: number, node = -1): void {
    this.#game = game;
    const { record, nodes } = this.#current;
    this.#turnTo(nodes[node] ?? record.shown ?? record.root);
  }

  #turnTo(node: RecordNode): void {
    [this.#node, this.#line] = [node, [...lineTo(node), ...lineAfter(node)]];
  }

  #play(cell: number): void {
    const { board, next } = momentAt(this.#current.record, this.#node);
    if (board.cells[cell] !== null || chainOwner(board)) return;
    const [parent, move] = [branchPoint(this.#node), { seat: next, play: cellName(board, cell) }];
    const known = parent.children.find(
      (child) => moveOf(child)?.seat === next && moveOf(child)?.play === move.play,
    );
    if (known) this.#turnTo(known);
    else this.#apply({ ...this.#placeOf(parent), move });
  }

  #apply(edit: Edit): void {
    this.#choose(edit.game, edit.node);
    const [{ record, nodes }, node] = [this.#current, this.#node];
    const parent = edit.move ? node : (node.parent ?? node);
    const [children, count] = [parent.children, nodes.length];
    const undo = (): void => {
      [parent.children, nodes.length] = [children, count];
      this.#choose(edit.game, edit.node);
    };
    this.#history.push({ edit, undo });

    const others = children.filter((child) => child !== node);
    const isEmptied =
      !edit.move && others.every((child) => isEndNote(child) && child.children.length === 0);
    parent.children = isEmptied ? [] : others;
    if (!edit.move) return this.#turnTo(parent);
    if (parent === endOfLine(record.root) && words.factsOf(record).result) {
      nodes.push(newNode(parent, [property('C', END_NOTE)]));
    }
    this.#turnTo(withMove(parent, edit.move));
    nodes.push(this.#node);
  }
}
