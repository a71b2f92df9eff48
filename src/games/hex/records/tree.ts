// A game record is SGF's tree of nodes, whatever it was read from. Black is the first player.
import { fitsSwap } from '../rules.ts';
import type { Seat } from '#engine/playthrough.ts';
import type { Size } from '../board.ts';

export const MOST_RECORD_BYTES = 5 * 1024 * 1024;

export interface Property {
  name: string;
  /** As a file holds them, escapes and all, so that what we do not understand is saved unharmed. */
  values: string[];
}

export interface RecordNode {
  readonly parent: RecordNode | undefined;
  properties: Property[];
  /** The first continues the line, and the others are its variations. */
  children: RecordNode[];
}

export interface HexRecord {
  readonly size: Size;
  readonly root: RecordNode;
  /** The node to show first, where the source chose one. */
  readonly shown?: RecordNode | undefined;
}

export interface RecordMove {
  readonly seat: Seat;
  /** A cell's name, or one of the special moves. */
  readonly play: string;
}

export const SWAP_PIECES = 'swap-pieces';
export const SWAP_SIDES = 'swap-sides';
export const ENDINGS = ['resign', 'forfeit'];

export const TAGS: Record<Seat, string> = { first: 'B', second: 'W' };
export const RECORD_COLOURS: Record<Seat, string> = { first: 'Black', second: 'White' };
export const SET_UPS = new Map<string, Seat | null>([
  ['AB', 'first'],
  ['AW', 'second'],
  ['AE', null],
]);

/** What we write as the application, AP, with the version of our way of writing. */
export const OUR_APPLICATION = 'Nim and Hex:1';
/** What we write as the rules, RU, with commas between, since SGF has no words for them. */
export const REVERSE_HEX = 'Reverse Hex';
export const SWAP_RULE = 'Swap rule';

/** A first push would reserve room for many items, and most of a record's lists hold only one. */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

export function newNode(parent?: RecordNode, properties: Property[] = []): RecordNode {
  const node = { parent, properties, children: [] };
  if (parent) parent.children = appended(parent.children, node);
  return node;
}

export function property(name: string, ...texts: string[]): Property {
  return { name, values: texts.map(escaped) };
}

export function escaped(text: string): string {
  return text.replace(/[\\\]]/g, '\\$&');
}

function unescaped(value: string): string {
  return value.replace(/\\(?:\n|([^]))/g, '$1').trim();
}

/** A property as plain text, which is empty if the node lacks it. */
export function textOf(node: RecordNode, name: string): string {
  const values = node.properties.flatMap((found) => (found.name === name ? found.values : []));
  return values.map(unescaped).join('\n');
}

export const isMove = ({ name }: Property): boolean => name === 'B' || name === 'W';

export function moveOf({ properties }: RecordNode): RecordMove | undefined {
  const found = properties.find(isMove);
  return found && { seat: found.name === 'B' ? 'first' : 'second', play: found.values[0] ?? '' };
}

export function setsUpStones({ properties }: RecordNode): boolean {
  return properties.some(({ name }) => SET_UPS.has(name));
}

export const givesUp = (node: RecordNode): boolean => ENDINGS.includes(moveOf(node)?.play ?? '');

/** Adds a child that makes this move. */
export function withMove(parent: RecordNode, { seat, play }: RecordMove): RecordNode {
  return newNode(parent, [property(TAGS[seat], play)]);
}

/** From the root to this node, with both. */
export function lineTo(node: RecordNode): RecordNode[] {
  const line: RecordNode[] = [];
  for (let at: RecordNode | undefined = node; at; at = at.parent) line.push(at);
  return line.reverse();
}

export function isMainLine(node: RecordNode): boolean {
  return lineTo(node).every((at) => !at.parent || at.parent.children[0] === at);
}

/** What follows this node, taking the first child each time. */
export function lineAfter(node: RecordNode): RecordNode[] {
  const line: RecordNode[] = [];
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

export function endOfLine(node: RecordNode): RecordNode {
  return lineAfter(node).at(-1) ?? node;
}

/** Each node comes after its parent. */
export function everyNode(root: RecordNode): RecordNode[] {
  const nodes = [root];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  return nodes;
}

/** A fact about the whole game, such as a name. SGF lets it stand later than the root. */
export function gameInfo(root: RecordNode, name: string): string {
  for (let at: RecordNode | undefined = root; at; at = at.children[0]) {
    for (const found of at.properties) {
      if (found.name === name) return unescaped(found.values[0] ?? '');
    }
  }
  return '';
}

function rulesOf({ root }: HexRecord): string[] {
  const names = gameInfo(root, 'RU').toLowerCase().split(',');
  return names.map((name) => name.trim());
}

export function isReverseHex(record: HexRecord): boolean {
  return rulesOf(record).includes(REVERSE_HEX.toLowerCase());
}

/** A game in which somebody swapped need not say so. */
export function namesSwapRule(record: HexRecord): boolean {
  return fitsSwap(record.size) && rulesOf(record).includes(SWAP_RULE.toLowerCase());
}

export function namesOtherRules(record: HexRecord): boolean {
  return rulesOf(record).length > Number(isReverseHex(record)) + Number(namesSwapRule(record));
}
