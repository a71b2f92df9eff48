// A link holds one line of moves. This says what else a record has, which the link would lose.
import { listed } from '#engine/words.ts';
import { everyNode, namesOtherRules, SET_UPS, type HexRecord } from './tree.ts';

export interface Link {
  readonly address: string;
  /** A sentence on what the link leaves out, which is empty if it holds everything. */
  readonly leftOut: string;
}

export const EARLIER_MOVES = 'the earlier moves';
export const LATER_MOVES = 'some later moves';

const KINDS = new Map([
  ['C', 'comments'],
  ['GC', 'comments'],
  ['PB', 'the players’ names'],
  ['PW', 'the players’ names'],
  ['RE', 'the result'],
]);
const OTHERS = 'other details, such as dates, clocks or marks';
/** What any link holds, or what describes only the file. */
const NO_LOSS = new Set(['B', 'W', 'PL', 'FF', 'GM', 'CA', 'AP', 'SZ', ...SET_UPS.keys()]);

/** `lost` adds what this one kind of link could not hold. */
export function leftOut(record: HexRecord, lost: Iterable<string>): string {
  // Each kind of link holds our own rules, or says that it does not.
  const rule = !namesOtherRules(record) && 'RU';
  const found = new Set<string>();
  for (const { properties, children } of everyNode(record.root)) {
    if (children.length > 1) found.add('variations');
    for (const { name, values } of properties) {
      const isLost = !NO_LOSS.has(name) && name !== rule && values.some(Boolean);
      if (isLost) found.add(KINDS.get(name) ?? OTHERS);
    }
  }
  const kinds = ['variations', ...KINDS.values()].filter((kind) => found.has(kind));
  const all = new Set([...kinds, ...lost, ...(found.has(OTHERS) ? [OTHERS] : [])]);
  return all.size > 0 ? `The link leaves out ${listed([...all])}.` : '';
}
