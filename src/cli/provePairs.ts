import { otherSeat } from '#engine/playthrough.ts';
import { fail, mapped, type Result } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { cellName } from '#games/hex/board.ts';
import { checkPairing, readPairs, type CellPair } from '#games/hex/pairing.ts';
import { asHex, hexRules, swapChance, type HexState } from '#games/hex/rules.ts';
import { COLOURS } from '#games/hex/view.ts';
import { parsePosition } from '#games/notation.ts';

/** The field names are public: docs/notation.md lists them. */
type Report =
  | { verdict: 'proved' }
  | { verdict: 'refuted'; attack: string[] }
  | { verdict: 'unknown'; reason: string };

interface Claim {
  readonly position: Position<HexState>;
  readonly pairs: CellPair[];
}

export function provePairs(
  input: string,
  pairs: string,
  seconds: number,
): Result<{ report: Report; words: string }> {
  return mapped(readClaim(input, pairs), (claim) => {
    const report = check(claim, seconds);
    return { report, words: inWords(claim, report) };
  });
}

function readClaim(input: string, pairs: string): Result<Claim> {
  const read = asHex(parsePosition(input));
  if (!read.ok) return read;
  const position = read.value;
  const rules = hexRules(position.game);
  if (rules.misere) return fail('A pairing joins its owner’s sides, which loses Reverse Hex.');
  if (swapChance(rules, position.state) === 'now')
    return fail('Black may still swap, and no pair answers that. Leave out “:swap”.');
  return mapped(readPairs(position.state.board, pairs), (found) => ({ position, pairs: found }));
}

function check({ position, pairs }: Claim, seconds: number): Report {
  const { board, next } = position.state;
  const deadline = performance.now() + seconds * 1000;
  const found = checkPairing(board, next, pairs, () => performance.now() > deadline);
  if (found.verdict === 'refuted')
    return { verdict: 'refuted', attack: found.attack.map((cell) => cellName(board, cell)) };
  if (found.verdict === 'proved') return { verdict: 'proved' };
  return { verdict: 'unknown', reason: `The search ran out of time, after ${seconds} s.` };
}

function inWords({ position }: Claim, report: Report): string {
  const { next } = position.state;
  const [attacker, defender] = [COLOURS[next], COLOURS[otherSeat(next)]];
  const head = `${formatPosition(position)}: ${report.verdict}.\n  `;
  if (report.verdict === 'unknown') return `${head}${report.reason} Try a larger --seconds.`;
  if (report.verdict === 'proved')
    return `${head}${defender} wins against every defence, by always answering in the same pair.`;
  return report.attack.length === 0
    ? `${head}${attacker} already has a chain.`
    : `${head}${attacker} makes a chain with ${listed(report.attack)}, which takes at most one cell of each pair.`;
}
