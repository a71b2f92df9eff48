import { playthroughOf, type Match } from '../match.ts';
import { otherSeat, seek } from '#engine/playthrough.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { hexRules, isHex, SWAP } from '#games/hex/rules.ts';
import { parsePosition } from '#games/notation.ts';
import { cellName, cellsOf } from '#games/hex/board.ts';
import {
  newNode,
  property,
  REVERSE_HEX,
  SWAP_PIECES,
  SWAP_RULE,
  TAGS,
  withMove,
  type HexRecord,
} from '#games/hex/records/tree.ts';

/** Our first player becomes Black. Undone moves are kept, after the node that is shown. */
export function recordOf(match: Match): Result<HexRecord> {
  const playthrough = playthroughOf(match, parsePosition);
  if (!playthrough.ok) return playthrough;
  const end = seek(playthrough.value, Infinity).position;
  if (!isHex(end)) return fail('Only a game of Hex can be saved as a record.');
  const { setUp, history, joined } = end.state;
  const { board, next } = setUp;
  const { misere, swap } = hexRules(end.game);

  const root = newNode();
  const rules = [misere && REVERSE_HEX, swap && !history.includes(SWAP) && SWAP_RULE].filter(
    Boolean,
  );
  if (rules.length > 0) root.properties.push(property('RU', rules.join(', ')));
  if (joined) root.properties.push(property('RE', `${TAGS[misere ? otherSeat(joined) : joined]}+`));
  for (const seat of ['first', 'second'] as const) {
    const names = cellsOf(board, seat).map((cell) => cellName(board, cell));
    if (names.length > 0) root.properties.push(property(`A${TAGS[seat]}`, ...names));
  }
  if (next === 'second' || board.cells.some(Boolean))
    root.properties.push(property('PL', TAGS[next]));

  const shownMoves = history.length - (match.moves.length - match.cursor);
  let [node, shown, seat] = [root, root, next];
  for (const [index, move] of history.entries()) {
    node = withMove(node, { seat, play: move === SWAP ? SWAP_PIECES : move });
    seat = otherSeat(seat);
    if (index < shownMoves) shown = node;
  }
  return ok({ size: { columns: board.columns, rows: board.rows }, root, shown });
}
