// From a node of a record to a game of ours. Cells keep their names, and Black stays first.
import { newMatch, type Match } from '../match.ts';
import { writeMatchLink } from '../matchLink.ts';
import type { Position } from '#engine/game.ts';
import { advance, begin, type Playthrough, type Seat } from '#engine/playthrough.ts';
import { ok, unwrap, type Result } from '#engine/result.ts';
import { hexGame, hexSetUp, PASS, SWAP, type HexState } from '#games/hex/rules.ts';
import { MOST_HEX_MOVES } from '#engine/limits.ts';
import type { Board } from '#games/hex/board.ts';
import { address, routes } from '#platform/address.ts';
import { EARLIER_MOVES, LATER_MOVES, leftOut, type Link } from '#games/hex/records/leftOut.ts';
import { momentAt, Replay } from '#games/hex/records/replay.ts';
import {
  ENDINGS,
  isReverseHex,
  lineAfter,
  lineTo,
  moveOf,
  namesSwapRule,
  setsUpStones,
  SWAP_PIECES,
  SWAP_SIDES,
  type HexRecord,
  type RecordNode,
} from '#games/hex/records/tree.ts';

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
  const swap = namesSwapRule(record) || run.moves.includes(SWAP);
  const game = hexGame({ swap, misere: isReverseHex(record) });
  const start = { ...run.start, game };
  return { run: { start, moves: run.moves, cursor, position: { ...position, game } }, lost };
}

export function positionAt(record: HexRecord, node: RecordNode): Position<HexState> {
  return runThrough(record, node).run.position;
}

const asMatch = ({ start, moves, cursor }: Run): Match =>
  newMatch(start, { moves, cursor, opponent: 'person' });

/** A game between two people that stands at this node. The rest of its line can be redone. */
export function matchAt(record: HexRecord, node: RecordNode): Match {
  return asMatch(runThrough(record, node).run);
}

export function playLink(record: HexRecord, node: RecordNode): Result<Link> {
  const { run, lost } = runThrough(record, node);
  const fragment = writeMatchLink(asMatch(run));
  if (!fragment.ok) return fragment;
  return ok({
    address: address(routes.play, fragment.value),
    leftOut: leftOut(record, lost),
  });
}
