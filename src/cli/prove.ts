import { otherSeat } from '#engine/playthrough.ts';
import { fail, mapped, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { cellName } from '#games/hex/board.ts';
import { checkPairing, readPairs, type CellPair } from '#games/hex/pairing.ts';
import { asHex, hexRules, swapChance, type HexState } from '#games/hex/rules.ts';
import { COLOURS } from '#games/hex/view.ts';
import { parsePosition } from '#games/notation.ts';
import { readArguments, readSeconds, UsageError } from './input.ts';

/** The field names are public: docs/notation.md lists them. */
type Report =
  | { verdict: 'proved' }
  | { verdict: 'refuted'; attack: string[] }
  | { verdict: 'unknown'; reason: string };

interface Claim {
  readonly position: Position<HexState>;
  readonly pairs: CellPair[];
}

/** Returns 0 for any verdict, and 1 if the position or the pairs cannot be read. */
export function prove(args: string[]): number {
  const { positionals: words, values } = readArguments(args, {
    pairs: { type: 'string' },
    json: { type: 'boolean' },
    seconds: { type: 'string', default: '10' },
  });
  const seconds = readSeconds(values.seconds);
  if (words.length === 0 || values.pairs === undefined) {
    throw new UsageError(
      'prove needs a position and its pairs, as in: prove "hex 3 b2" --pairs "b1-c1 a3-b3".',
    );
  }
  const input = words.map((word) => word.trim()).join(' ');
  const claim = readClaim(input, values.pairs);
  if (!claim.ok) {
    if (values.json) console.log(JSON.stringify({ input, error: claim.error }));
    else console.error(`Cannot check ${quote(input)}. ${claim.error}`);
    return 1;
  }
  const report = check(claim.value, seconds);
  console.log(values.json ? JSON.stringify(report) : inWords(claim.value, report));
  return 0;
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
