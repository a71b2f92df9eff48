// Between a record and a game of ours. Cells keep their names, and Black stays first.
import { newMatch, playthroughOf, type Match } from './match.ts';
import { writeMatchLink } from './matchLink.ts';
import {
  advance,
  begin,
  otherSeat,
  seek,
  type Playthrough,
  type Seat,
} from '#engine/playthrough.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import {
  fitsSwap,
  hexGame,
  hexRules,
  hexSetUp,
  isHex,
  PASS,
  SWAP,
  type HexState,
} from '#games/hex/rules.ts';
import { MOST_HEX_MOVES } from '#engine/limits.ts';
import { cellName, cellsOf, type Board } from '#games/hex/board.ts';
import { routes } from '#platform/address.ts';
import {
  EARLIER_MOVES,
  LATER_MOVES,
  leftOut,
  type Link,
} from '#games/hex/records/writeHexWorld.ts';
import { momentAt, Replay } from '#games/hex/records/replay.ts';
import {
  ENDINGS,
  everyNode,
  isReverseHex,
  lineAfter,
  lineTo,
  moveOf,
  namesSwapRule,
  newNode,
  property,
  REVERSE_HEX,
  setsUpStones,
  SWAP_PIECES,
  SWAP_RULE,
  SWAP_SIDES,
  TAGS,
  withMove,
  type HexRecord,
  type RecordNode,
} from '#games/hex/records/tree.ts';
import { parsePosition } from '#games/notation.ts';

type Run = Playthrough<HexState>;

/** The moves that our games have no word for. None changes the board. */
const UNSAID = new Map([
  [SWAP_SIDES, 'the swap of sides'],
  ...ENDINGS.map((ending) => [ending, 'who gave up'] as const),
]);

function startFrom({ board, next }: { board: Board; next: Seat }): Run {
  return begin({ game: hexGame({ swap: true }), state: hexSetUp(board, next) });
}

/** Our players take turns, so one who is passed over passes. */
function withTurn(run: Run, seat: Seat): Run | undefined {
  const { board, next, joined } = run.position.state;
  if (next === seat || joined) return run;
  return run.moves.length === 0 ? startFrom({ board, next: seat }) : played(run, PASS);
}

function played(run: Run | undefined, move: string): Run | undefined {
  const next = run && advance(run, move);
  return next?.ok ? next.value : undefined;
}

/** Undefined where our rules cannot follow: set-up stones, or a move after a chain. */
function extended(run: Run, node: RecordNode): Run | undefined {
  if (setsUpStones(node)) return undefined;
  const move = moveOf(node);
  if (!move || UNSAID.has(move.play)) return run;
  return played(withTurn(run, move.seat), move.play === SWAP_PIECES ? SWAP : move.play);
}

/** The longest run of moves through a node that our rules can follow. */
function runThrough(record: HexRecord, node: RecordNode): { run: Run; lost: Set<string> } {
  const [past, future] = [lineTo(node), lineAfter(node)];
  const moment = momentAt(record, node);
  const lost = new Set<string>();
  let run: Run | undefined;
  if (past.length <= MOST_HEX_MOVES) {
    const replay = new Replay(record.size);
    run = startFrom(replay);
    for (const step of past) {
      unwrap(replay.apply(step));
      const further: Run | undefined = extended(run, step);
      if (!further && (run.cursor > 0 || moveOf(step))) lost.add(EARLIER_MOVES);
      run = further ?? startFrom(replay);
    }
    run = withTurn(run, moment.next);
  }
  if (!run) lost.add(EARLIER_MOVES);
  run ??= startFrom(moment);
  const { cursor, position } = run;

  for (const step of future) {
    const further = extended(run, step);
    if (further?.start !== run.start) {
      lost.add(LATER_MOVES);
      break;
    }
    run = further;
  }
  for (const step of [...past, ...future]) {
    const unsaid = UNSAID.get(moveOf(step)?.play ?? '');
    if (unsaid) lost.add(unsaid);
  }
  // A swap in any variation shows the rule. One that the link cannot hold must not be offered again.
  const isSwap = (step: RecordNode): boolean =>
    [SWAP_PIECES, SWAP_SIDES].includes(moveOf(step)?.play ?? '');
  const hasRule =
    namesSwapRule(record) || (fitsSwap(record.size) && everyNode(record.root).some(isSwap));
  const isUsedUp = past.some(isSwap);
  const swap = run.moves.includes(SWAP) || (hasRule && !isUsedUp);
  const game = hexGame({ swap, misere: isReverseHex(record) });
  const start = { ...run.start, game };
  return { run: { start, moves: run.moves, cursor, position: { ...position, game } }, lost };
}

/** A game between two people that stands at this node. Its address starts at the site's root. */
export function playLink(record: HexRecord, node: RecordNode): Result<Link> {
  const { run, lost } = runThrough(record, node);
  const fragment = writeMatchLink(
    newMatch(run.start, { moves: run.moves, cursor: run.cursor, opponent: 'person' }),
  );
  if (!fragment.ok) return fragment;
  return ok({
    address: `${routes.play}#${fragment.value}`,
    leftOut: leftOut(record, lost),
  });
}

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
