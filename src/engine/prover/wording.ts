// A proof in sentences, for the command, the notebook and an author's errors.
import { OBLIGATIONS, type Breach, type ObligationName, type Proof } from './conjecture.ts';
import type { About } from './formula.ts';

export function verdictInWords(proof: Proof, about: About): string {
  if (proof.verdict === 'proved') return `The rule is true for ${proof.scope}.`;
  if (proof.verdict !== 'refuted')
    return `The rule is right for ${proof.scope}, but it is not proved. ${proof.reason}`;
  const { counterexample, says } = proof;
  const fault =
    about === 'value'
      ? `gives ${counterexample} the value ${says}, which is wrong`
      : `calls ${counterexample} ${says}, but the player to move ${says === 'losing' ? 'wins' : 'loses'}`;
  return `The rule ${fault}. There is no smaller counter-example.`;
}

const BREACHES: Record<About, Record<ObligationName, (breach: Breach) => string>> = {
  losing: {
    ends: ({ position, says }) => `The game is over at ${position}, and it is not ${says}.`,
    every: ({ position, to }) =>
      `It calls both ${position} and ${to} losing, but they are one move apart.`,
    some: ({ position }) => `It calls ${position} winning, but calls none of its options losing.`,
  },
  value: {
    ends: ({ position, says }) =>
      `The game is over at ${position}, so its value is 0, not ${says}.`,
    every: ({ position, to, says }) =>
      `It gives both ${position} and ${to} the value ${says}, but they are one move apart.`,
    some: ({ position, says, missing }) =>
      missing === undefined
        ? `It gives ${position} the value ${says}, but no value is negative.`
        : `It gives ${position} the value ${says}, but gives none of its options the value ${missing}.`,
  },
};

/** A sentence for each obligation that fails. */
export function breachesInWords({ obligations }: Proof, about: About): string[] {
  return OBLIGATIONS.flatMap((name) => {
    const obligation = obligations[name];
    return obligation.status === 'failed' ? [BREACHES[about][name](obligation)] : [];
  });
}
