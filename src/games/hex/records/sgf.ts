// SGF's brackets, read and written with no meaning given to them. One pass, and no recursion.
import { fail, ok, type Failure, type Result } from '#engine/result.ts';
import { quote, withCommas } from '#engine/words.ts';
import {
  appended,
  escaped,
  lineTo,
  newNode,
  OUR_APPLICATION,
  type HexRecord,
  type Property,
  type RecordNode,
} from './tree.ts';

const DEEPEST_VARIATION = 1000;
/** Stricter than "(;", which a mail may use as a wink. A start that is cut off counts too. */
const GAME_START = /\(\s*(?:$|;[\s;]*(?:[a-z]+\s*(?:\[|$)|\(|$))/gi;
const STRAY_MOVE = /;\s*[BW]\[[\w-]{0,12}\]/i;
const TOKEN = /\s*([a-z]\w*|[^]|$)/iy;
const ROOT_NODE = /(?:(?!\(\s?;|\]\s?;)[^]){0,1000}/y;
const ESCAPE_OR_END = /\\[^]|\]/g;
/** Little Golem escapes nothing, so only what follows a "]" shows whether it ends the value. */
const UNESCAPED_END = /\](?=\s*(?:[[;)]|\(\s*;|[a-z]{1,2}\[|$))/gi;

/** SGF's grammar: what may come after each kind of token. "[" stands for a whole value. */
const FOLLOWERS: Record<string, string[]> = {
  '(': [';'],
  ')': ['(', ')'],
  ';': [';', 'name', '(', ')'],
  name: ['['],
  '[': ['[', ';', 'name', '(', ')'],
};

const CUT_OFF = fail('The record is cut off: it ends before its last “)”.');

function matchFrom(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Where the first game starts, if there is one. */
export function startOfSgf(text: string): number | undefined {
  return matchFrom(GAME_START, text, 0)?.index;
}

/** Each game's text and root. Text before, between and after them is passed over. */
export function parseSgf(text: string): Result<{ text: string; root: RecordNode }[]> {
  const games = [];
  for (let index = 0; index < text.length;) {
    const start = matchFrom(GAME_START, text, index)?.index ?? text.length;
    const stray = STRAY_MOVE.exec(text.slice(index, start));
    if (stray) {
      const fault = `${quote(stray[0])} is outside any game. A “(” is missing, or a “)” is extra.`;
      return damaged(text, index + stray.index, fault);
    }
    if (start === text.length) break;
    const game = parseGame(text, start);
    if (!game.ok) return game;
    games.push({ text: text.slice(start, game.value.end), root: game.value.root });
    index = game.value.end;
  }
  return ok(games);
}

function parseGame(text: string, start: number): Result<{ root: RecordNode; end: number }> {
  const header = matchFrom(ROOT_NODE, text, start + 1)?.[0] ?? '';
  const isUnescaped = /littlegolem|EV\[hex\./i.test(header) && !/\bGM\s*\[/i.test(header);
  /** The node that each open "(" hangs from. */
  const forks: (RecordNode | undefined)[] = [];
  let node: RecordNode | undefined;
  let property: Property | undefined;
  let [index, previous] = [start, ''];

  for (;;) {
    const token = matchFrom(TOKEN, text, index)?.[1];
    if (!token) return CUT_OFF;
    index = TOKEN.lastIndex;
    const kind = /^[a-z]/i.test(token) ? 'name' : token;
    if (!(FOLLOWERS[previous] ?? ['(']).includes(kind)) {
      const fault =
        previous === 'name' ? 'stands where a “[” should follow a name' : 'is out of place';
      return damaged(text, index - 1, `${quote(token)} ${fault}.`);
    }

    if (kind === '(' && forks.push(node) > DEEPEST_VARIATION + 1) {
      return fail(
        `The record’s variations are nested too deeply. The limit is ${withCommas(DEEPEST_VARIATION)}.`,
      );
    } else if (kind === ')') {
      const fork = forks.pop();
      if (!fork) return ok({ root: lineTo(node as RecordNode)[0] as RecordNode, end: index });
      node = fork;
    } else if (kind === ';' && previous !== ';') {
      // A run of empty nodes says no more than one, and millions of them would fill the memory.
      node = newNode(node);
    } else if (kind === 'name' && node) {
      property = { name: plainName(token), values: [] };
      node.properties = appended(node.properties, property);
    } else if (kind === '[' && property) {
      const end = isUnescaped ? matchFrom(UNESCAPED_END, text, index)?.index : endOf(text, index);
      if (end === undefined) return CUT_OFF;
      const value = text.slice(index, end);
      property.values = appended(property.values, isUnescaped ? escaped(value) : value);
      index = end + 1;
    }
    previous = kind;
  }
}

function endOf(text: string, valueStart: number): number | undefined {
  let found = matchFrom(ESCAPE_OR_END, text, valueStart);
  while (found && found[0] !== ']') found = ESCAPE_OR_END.exec(text);
  return found?.index;
}

/** Old files spell names out, as in AddBlack, where only the capitals count. */
function plainName(name: string): string {
  const isSpelledOut = name.length > 2 && /^[A-Z]/.test(name);
  return isSpelledOut ? name.replace(/[a-z]/g, '') : name.toUpperCase();
}

function damaged(text: string, index: number, fault: string): Failure {
  const line = text.slice(0, index).split('\n').length;
  return fail(`The record is damaged at line ${withCommas(line)}: ${fault}`);
}

/** These describe the file, so each file written has its own. */
const HEADER = ['FF', 'GM', 'CA', 'AP', 'SZ'];
const LINE_LENGTH = 72;

/** Standard SGF, to be stored as UTF-8. */
export function writeSgf({ size: { columns, rows }, root }: HexRecord): string {
  const size = columns === rows ? columns : `${columns}:${rows}`;
  const header = `FF[4]GM[11]CA[UTF-8]AP[${OUR_APPLICATION}]SZ[${size}]`;
  const pieces: string[] = [];
  const waiting: (RecordNode | string)[] = [')', root, '('];
  let width = 0;

  for (let item = waiting.pop(); item; item = waiting.pop()) {
    if (typeof item === 'string') {
      pieces.push(item);
      continue;
    }
    const { properties, children } = item;
    const text =
      item === root
        ? header + written(properties.filter(({ name }) => !HEADER.includes(name)))
        : written(properties);
    pieces.push(';', text);
    width += text.length + 1;
    if (width >= LINE_LENGTH && children.length > 0) {
      pieces.push('\n');
      width = 0;
    }
    if (children.length === 1) waiting.push(...children);
    else for (const child of children.toReversed()) waiting.push(')', child, '(');
  }
  return `${pieces.join('')}\n`;
}

function written(properties: readonly Property[]): string {
  return properties.map(({ name, values }) => `${name}[${values.join('][')}]`).join('');
}
