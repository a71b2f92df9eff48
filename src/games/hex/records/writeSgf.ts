import { OUR_APPLICATION, type HexRecord, type Property, type RecordNode } from './tree.ts';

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
