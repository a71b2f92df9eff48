// Turns a cell into an async function whose top-level names are global, so that later cells see
// them and a second run can replace them. Every line keeps its number.
import { parse, type AnyNode, type ModuleDeclaration, type Pattern, type Statement } from 'acorn';
import { transform } from 'sucrase';

export interface Compiled {
  readonly names: readonly string[];
  /** Its parameter's `line` follows the statement being run, for errors that have no stack. */
  readonly script: string;
}

export class CellSyntaxError extends SyntaxError {
  readonly line: number | undefined;
  constructor(message: string, line: number | undefined) {
    super(message);
    this.line = line;
  }
}

/** The engine shares its globals with the cells, and needs these as they are. */
const RESERVED = `Array ArrayBuffer BigInt Boolean Date Error Function Infinity JSON Map Math NaN
  Number Object Promise Reflect RegExp Set String Symbol WeakMap WebAssembly globalThis undefined`;

const SYNTAX = { ecmaVersion: 'latest', sourceType: 'module', locations: true } as const;

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn('value' in part ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function nodesIn(value: unknown): AnyNode[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(nodesIn);
  return 'type' in value ? [value as AnyNode, ...inner] : inner;
}

/** The function that `map`, `flatMap` or `Array.from` is given. */
function callbackOf(node: AnyNode): AnyNode | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { name } = node.callee.property as { name?: string };
  const callback = node.arguments[name === 'from' ? 1 : 0];
  const isMap = /^(map|flatMap|from)$/.test(name ?? '');
  return isMap && callback?.type === 'ArrowFunctionExpression' ? callback : undefined;
}

/** Makes each loop offer the cell's variables to memory.ts. One that is out of scope throws. */
function withGuardedLoops(code: string): string {
  const nodes = nodesIn(parse(code, SYNTAX));
  const variables = nodes.flatMap((node) =>
    node.type === 'VariableDeclarator' ? [node.id] : 'params' in node ? node.params : [],
  );
  const offers = [...new Set(variables.flatMap(namesIn))].map(
    (name) => `try{$cell.memory.add(${name})}catch{}`,
  );
  let loops = 0;
  return nodes
    .flatMap((node): [at: number, added: string][] => {
      if (/^(For|While|DoWhile)/.test(node.type) && 'body' in node) {
        const { start, end } = node.body as Statement;
        const isDue = `!(--$cell.memory.turnsLeft[${loops}]>0)&&$cell.memory.isDue(${loops++})`;
        return [
          [start, `{if(${isDue}){${offers.join('')}$cell.memory.check()}`],
          [end, '}'],
        ];
      }
      const callback = callbackOf(node);
      return callback
        ? [
            [callback.start, '$cell.memory.collecting('],
            [callback.end, `,${loops++})`],
          ]
        : [];
    })
    .sort(([one], [other]) => other - one)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}

function read(source: string): { code: string; body: (Statement | ModuleDeclaration)[] } {
  try {
    const plain = transform(source, {
      transforms: ['typescript'],
      disableESTransforms: true,
      keepUnusedImports: true,
    });
    const code = withGuardedLoops(plain.code);
    return { code, body: parse(code, SYNTAX).body };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CellSyntaxError(message.replace(/ \(\d+:\d+\)$/, ''), loc?.line);
  }
}

/** As in a browser's console, a cell that is all in braces is an object if it can be. */
function readCell(source: string): ReturnType<typeof read> {
  try {
    if (/^\s*\{/.test(source) && source.trimEnd().endsWith('}')) return read(`(${source})`);
  } catch {
    // Then it is a block.
  }
  return read(source);
}

export function compile(source: string): Compiled {
  const { code, body } = readCell(source);
  const last = body.findLast(({ type }) => type !== 'EmptyStatement');
  const names: string[] = [];
  let [hoisted, script, copied] = ['', '', 0];

  function replace(start: number, end: number, text: string): void {
    script += code.slice(copied, start) + text;
    copied = end;
  }

  for (const node of body) {
    const line = node.loc?.start.line;
    const insert = (at: number, text: string): void => replace(at, at, text);
    insert(node.start, `;$cell.line=${line};`);
    if (node.type === 'VariableDeclaration' && !node.kind.endsWith('using')) {
      replace(node.start, node.start + node.kind.length, '');
      for (const { id, init, start, end } of node.declarations) {
        names.push(...namesIn(id));
        insert(start, '(');
        insert(end, init || node.kind === 'var' ? ')' : '=undefined)');
      }
    } else if (node.type === 'FunctionDeclaration') {
      // Under another name, so that even its own cell calls whatever a later cell puts in its place.
      names.push(node.id.name);
      hoisted += `${node.id.name}=${node.id.name}$cell;`;
      insert(node.id.end, '$cell');
    } else if (node.type === 'ClassDeclaration') {
      names.push(node.id.name);
      insert(node.start, `${node.id.name}=`);
    } else if (node.type === 'ExpressionStatement' && node === last) {
      insert(node.start, 'return ');
    } else if (/^(Import|Export)/.test(node.type)) {
      throw new CellSyntaxError('A cell needs no import or export: every name is shared.', line);
    }
    const reserved = names.find((name) => RESERVED.split(/\s+/).includes(name));
    if (reserved) {
      throw new CellSyntaxError(
        `${reserved} is one of JavaScript’s own names. Choose another.`,
        line,
      );
    }
  }
  return {
    names,
    script: `(async($cell)=>{'use strict';${hoisted}${script}${code.slice(copied)}\n})`,
  };
}
