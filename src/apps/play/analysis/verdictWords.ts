// The verdict on each move of a Hex position, in words and as marks on the board.
import { parseCell, type Size } from '#games/hex/board.ts';
import { COLOURS, type Overlay } from '#games/hex/view.ts';
import type { MoveVerdicts } from '#games/hex/analysis.ts';
import type { Seat } from '#engine/playthrough.ts';
import { count, listed } from '#engine/words.ts';

const MOST_NAMED = 12;

export function badgesOf(size: Size, verdicts: MoveVerdicts): Overlay {
  const onCells = Object.entries(verdicts).flatMap(([move, verdict]) => {
    const cell = parseCell(size, move);
    return cell.ok ? [[cell.value, verdict] as const] : [];
  });
  return { verdicts: Object.fromEntries(onCells) };
}

export function verdictsInWords(mover: Seat, verdicts: MoveVerdicts): string {
  const that = (verdict: MoveVerdicts[string]): string[] =>
    Object.keys(verdicts).filter((move) => verdicts[move] === verdict);
  const [wins, losses, open] = [that('win'), that('loss'), that('unknown')];
  const who = COLOURS[mover];
  if (wins.length + open.length === 0) return `${who} loses against best play: every move loses.`;
  if (wins.length + losses.length === 0) return 'Unknown. No move is proved to win, or to lose.';
  const which = wins.length > MOST_NAMED ? `any of ${wins.length} moves` : listed(wins, 'or');
  return [
    wins.length > 0 ? `${who} can force a win, by ${which}.` : 'Who wins is unknown.',
    losses.length > 0 && `${count(losses.length, 'move loses', 'moves lose')}.`,
    open.length > 0 && `${count(open.length, 'move is', 'moves are')} unknown.`,
  ]
    .filter(Boolean)
    .join(' ');
}
