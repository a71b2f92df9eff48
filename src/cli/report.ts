import type { Answer } from '#engine/answer.ts';
import { after, formatPosition, type Position } from '#engine/game.ts';
import { capitalised } from '#engine/words.ts';

const VERDICTS = {
  win: 'the player to move wins',
  loss: 'the player to move loses',
  draw: 'a draw with best play',
  unknown: 'unknown',
};

const exactInJson = (whole: bigint): number | string =>
  whole > 2n ** 53n ? String(whole) : Number(whole);

/** The field names are public: docs/notation.md lists them. */
export function reportInJson(position: Position, answer: Answer, outcomeOnly: boolean): string {
  const { outcome, reason, grundy, complete } = answer;
  const verdict = {
    position: formatPosition(position),
    wins: outcome === 'unknown' ? null : outcome === 'win',
    ...(outcome === 'draw' && { draw: true }),
    ...(outcome === 'unknown' && { reason }),
  };
  if (outcomeOnly) return JSON.stringify(verdict);
  return JSON.stringify({
    ...verdict,
    ...(grundy !== undefined && { grundy: grundy === null ? null : exactInJson(grundy) }),
    winningMoves: answer.winningMoves.map((move) => ({
      move,
      position: formatPosition(after(position, move)),
    })),
    ...(!complete && { complete }),
  });
}

export function reportInWords(position: Position, answer: Answer, outcomeOnly: boolean): string {
  const verdict = `${formatPosition(position)}: ${VERDICTS[answer.outcome]}.`;
  if (outcomeOnly && answer.outcome !== 'unknown') return verdict;
  const moves = answer.winningMoves.map((move) => {
    const order = capitalised(position.game.describe(position.state, move));
    return `${order}, leaving ${formatPosition(after(position, move))}.`;
  });
  const isCut = answer.outcome === 'win' && !answer.complete;
  const value =
    typeof answer.grundy === 'bigint' && !position.game.theory?.reasonGivesValue
      ? [`Its Grundy value is ${answer.grundy}.`]
      : [];
  const lines = [
    verdict,
    answer.reason,
    ...value,
    ...moves,
    ...(isCut ? ['Other moves may win too.'] : []),
  ];
  return lines.join('\n  ');
}
