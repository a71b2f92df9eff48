// Rewrites each program's SGF, in place, as the standard has it. Nothing later knows of dialects.
import { fail, ok, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { parseGridSize } from '#games/common/cells.ts';
import { PASS, SWAP } from '../rules.ts';
import {
  ENDINGS,
  everyNode,
  gameInfo,
  isMove,
  moveOf,
  SET_UPS,
  SWAP_PIECES,
  SWAP_SIDES,
  type HexRecord,
  type Property,
  type RecordNode,
} from './tree.ts';

const [GO, HEX] = ['1', '11'];
const USUAL_SIZE = '11';
/** These wrote "swap-pieces" for a swap of sides. "1.0." is older than 0.9. */
const EARLY_HEXGUI = /^HexGui:(0\.\d(?!\d)|1\.0\.$)/i;

const namesCells = (found: Property): boolean => isMove(found) || SET_UPS.has(found.name);
const squeezed = (value: string): string => value.replace(/\s+/g, '').toLowerCase();

/** Go and Little Golem write c3 as "cc". A value may also be two corners, as in "aa:cc". */
function withRowNumbers(value: string): string {
  return value.replace(/(?<=(?:^|:)[a-z])[a-z](?=$|:)/g, (row) => String(parseInt(row, 36) - 9));
}

export function standardised(root: RecordNode): Result<HexRecord> {
  const nodes = everyNode(root);
  const placings = nodes.flatMap(({ properties }) => properties.filter(namesCells));
  const dialect = dialectOf(root, placings);
  if (!dialect.ok) return dialect;
  const size = parseGridSize(squeezed(gameInfo(root, 'SZ') || USUAL_SIZE).replace(':', 'x'));
  if (!size.ok) return fail(`The record’s board cannot be used. ${size.error}`);
  for (const placing of placings) placing.values = placing.values.map(squeezed).map(withRowNumbers);

  if (dialect.value === 'little golem') {
    placings.filter(isMove).forEach(fromLittleGolem);
    const result = root.properties.find(({ name }) => name === 'RE');
    if (result) result.values = result.values.map((value) => value.replace(/^[BW]$/i, '$&+'));
  } else {
    const application = gameInfo(root, 'AP');
    for (const node of nodes) spellOutMove(node, application);
  }
  return ok({ size: size.value, root });
}

function dialectOf(root: RecordNode, placings: Property[]): Result<'standard' | 'little golem'> {
  const game = gameInfo(root, 'GM');
  if (game === HEX) return ok('standard');
  if (game === GO) return fail('This is a record of Go, not of Hex.');
  if (game) return fail(`This is not a record of Hex: it has ${quote(`GM[${game}]`)}, not GM[11].`);

  const event = gameInfo(root, 'EV');
  const isGolem = /littlegolem/i.test(gameInfo(root, 'SO'));
  const isOtherEvent = !/^(hex|null$|$)/i.test(event);
  if (isGolem && isOtherEvent) {
    return fail(`This is Little Golem’s record of ${quote(event)}, not of Hex.`);
  }
  if (placings.some(({ values }) => /^[a-z]\d+$/.test(squeezed(values[0] ?? ''))))
    return ok('standard');
  // Its games of Go open with B, and its games of Hex with W.
  if (/^hex\./i.test(event) || (isGolem && placings[0]?.name !== 'B')) return ok('little golem');
  return fail(
    'This looks like a record of Go or another game: it has neither GM[11] nor a cell such as “a1”.',
  );
}

/** Its W is the first player, and its swap is always of pieces. */
function fromLittleGolem(move: Property): void {
  move.name = move.name === 'W' ? 'B' : 'W';
  move.values = move.values.map((play) => (play === SWAP ? SWAP_PIECES : play));
}

function spellOutMove(node: RecordNode, application: string): void {
  const move = node.properties.find(isMove);
  if (move?.values.length !== 1) return;
  const [play] = move.values;
  if (play === '') move.values = [PASS];
  const isEarly = EARLY_HEXGUI.test(application);
  // A file that names no program may be from an early HexGui too.
  if (play === SWAP || (play === SWAP_PIECES && (isEarly || !application))) {
    const isOfSides = movesAgain(node) ?? (play === SWAP || isEarly);
    move.values = [isOfSides ? SWAP_SIDES : SWAP_PIECES];
  }
}

/** Whether the colour that moved here also makes the next move. Undefined if none follows. */
function movesAgain(node: RecordNode): boolean | undefined {
  for (let at = node.children[0]; at; at = at.children[0]) {
    const next = moveOf(at);
    // Either player may give up at any time, so that shows nothing.
    if (next) return ENDINGS.includes(next.play) ? undefined : next.seat === moveOf(node)?.seat;
  }
  return undefined;
}
