// The prover for typed text. Plain data goes in and comes out, so a worker can pass both on.
import type { Proof, ProofBudget, Question } from '#engine/prover/conjecture.ts';
import type { Slip } from '#engine/prover/parse.ts';
import { proveConjecture } from '#engine/prover/prove.ts';
import type { Result } from '#engine/result.ts';
import { readConjecture } from './lettered.ts';

export function prove(question: Question, budget?: ProofBudget): Result<Proof> | Slip {
  const conjecture = readConjecture(question);
  return conjecture.ok ? proveConjecture(conjecture.value, budget) : conjecture;
}
