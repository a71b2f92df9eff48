import type { Question } from '#engine/prover/conjecture.ts';
import { proveConjecture } from '#engine/prover/prove.ts';
import { breachesInWords, verdictInWords } from '#engine/prover/wording.ts';
import { fail, mapped, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { readConjecture } from '#games/lettered.ts';
import { readArguments, readSeconds, UsageError } from './input.ts';
import { provePairs } from './provePairs.ts';

/** The field names of a report are public: docs/notation.md lists them. */
type Finding = Result<{ report: object; words: string }> & { pointer?: string };

const CLAIMS = ['losing', 'value', 'pairs'] as const;
/** A longer rule would wrap, and the marks under it would point at nothing. */
const WIDEST_POINTER = 76;

/** Returns 0 for any verdict, and 1 if the position or the claim cannot be read. */
export function prove(args: string[]): number {
  const { positionals: words, values } = readArguments(args, {
    losing: { type: 'string' },
    value: { type: 'string' },
    pairs: { type: 'string' },
    json: { type: 'boolean' },
    seconds: { type: 'string', default: '10' },
  });
  const seconds = readSeconds(values.seconds);
  const [about, another] = CLAIMS.filter((name) => values[name] !== undefined);
  if (words.length === 0 || !about || another) {
    throw new UsageError(
      'prove needs a position and one of --losing, --value and --pairs, as in: prove "nim a b" --losing "a = b".',
    );
  }
  const input = words.map((word) => word.trim()).join(' ');
  const claim = values[about] as string;
  const found: Finding =
    about === 'pairs'
      ? provePairs(input, claim, seconds)
      : proveRule({ position: input, about, rule: claim }, seconds);
  if (!found.ok) {
    if (values.json) console.log(JSON.stringify({ input, error: found.error }));
    else console.error(`Cannot check ${quote(input)}. ${found.error}${found.pointer ?? ''}`);
    return 1;
  }
  console.log(values.json ? JSON.stringify(found.value.report) : found.value.words);
  return 0;
}

function proveRule(question: Question, seconds: number): Finding {
  const { about, rule } = question;
  const conjecture = readConjecture(question);
  if (!conjecture.ok) {
    if (!('from' in conjecture) || rule.length > WIDEST_POINTER) return fail(conjecture.error);
    const { from, to, error } = conjecture;
    const marks = ' '.repeat(from) + '^'.repeat(Math.max(1, to - from));
    return { ...fail(error), pointer: `\n  ${rule.replace(/\p{Cc}/gu, ' ')}\n  ${marks}` };
  }
  const deadline = performance.now() + seconds * 1000;
  const proof = proveConjecture(conjecture.value, {
    outOfTime: () => performance.now() > deadline,
  });
  return mapped(proof, (report) => ({
    report,
    words: [
      `${conjecture.value.lettered.notation}: ${report.verdict}.`,
      verdictInWords(report, about),
      ...breachesInWords(report, about),
    ].join('\n  '),
  }));
}
