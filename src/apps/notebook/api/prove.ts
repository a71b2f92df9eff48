// A rule typed as text is proved for every size, where testConjecture can only try some.
import type { Question } from '#engine/prover/conjecture.ts';
import { verdictInWords } from '#engine/prover/wording.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';
import { prove as proofOf } from '#games/prove.ts';
import type { Emit } from '../outputs.ts';
import { boardOf } from './checks.ts';
import { clockForAQuestion } from './judge.ts';
import { handleOf, type GamePosition } from './states.ts';

const TONES = { proved: 'right', refuted: 'wrong', checked: 'note', unknown: 'note' } as const;

function questionOf(position: unknown, given: unknown): Question {
  const claims = typeof given === 'string' ? { losing: given } : (given ?? {});
  const [[about, rule] = [], another] = Object.entries(claims);
  const isClaim = (about === 'losing' || about === 'value') && typeof rule === 'string';
  if (typeof position === 'string' && isClaim && !another) return { position, about, rule };
  throw new Error(
    "prove takes a game with letters and a rule, both as text: prove('nim a b', 'a = b') or prove('nim a b', { value: 'a xor b' }). For a function, use testConjecture.",
  );
}

export function prove(
  emit: Emit,
  position: unknown,
  given: unknown,
): { verdict: string; counterExample?: GamePosition | string; upTo?: number } {
  const question = questionOf(position, given);
  const proof = unwrap(proofOf(question, { outOfTime: clockForAQuestion() }));
  const { verdict } = proof;
  emit({ kind: 'report', tone: TONES[verdict], text: verdictInWords(proof, question.about) });
  if (verdict === 'proved') return { verdict };
  if (verdict !== 'refuted') return { verdict, upTo: proof.upTo };
  // A counter-example may have more digits than a position can.
  const wrong = parsePosition(proof.counterexample);
  if (!wrong.ok) return { verdict, counterExample: proof.counterexample };
  emit(boardOf(wrong.value, true));
  return { verdict, counterExample: handleOf(wrong.value) };
}
