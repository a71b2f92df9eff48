// The names of the components that a lesson may use. prose/components.ts supplies each of them.

export const FIGURES = [
  'Board',
  'BreakIt',
  'Bundles',
  'ChompTheft',
  'Connections',
  'Duel',
  'EveryMove',
  'ExtraStone',
  'GameGraph',
  'GameTree',
  'GoldenLines',
  'Hunt',
  'Ladder',
  'MexGraph',
  'NimSumTable',
  'Openings',
  'Paint',
  'Pennies',
  'PileGrid',
  'PileLine',
  'Sequence',
  'Tally',
  'TwoBoards',
  'Worked',
] as const;

export const EXERCISES = [
  'BadStep',
  'BeatComputer',
  'BuildPosition',
  'Choice',
  'Explain',
  'FindMove',
  'NimSum',
  'OrderProof',
  'Sort',
  'Value',
  'WhoWins',
  'WriteBinary',
] as const;

/** These have an id too, so that they can be linked to. */
export const BLOCKS = ['Step', 'Definition', 'Theorem', 'Proof', 'Entry'] as const;

export const PARTS = ['Option', 'Line', 'Why', 'Hint', 'Solution', 'Check'] as const;

/** A class plan has these, and the phrases. teach/tags/ supplies them. */
export const PLAN_PARTS = ['Phase', 'Ask', 'Mistake', 'Answer', 'Homework', 'Skipped'] as const;

export const PHRASES = [
  'Claim',
  'Diagram',
  'Fact',
  'Losing',
  'Notebook',
  'Power',
  'Show',
  'Strips',
  'Term',
  'Winning',
] as const;

export const COMPONENTS = [...FIGURES, ...EXERCISES, ...BLOCKS, ...PARTS, ...PHRASES] as const;

export type ComponentName = (typeof COMPONENTS)[number];

export function isOneOf(names: readonly string[], name: string | null): boolean {
  return name !== null && names.includes(name);
}
