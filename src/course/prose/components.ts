import { PARTS, PLAN_PARTS, STATEMENTS } from '#authoring/vocabulary.ts';

const FILES = import.meta.glob(
  ['./*.astro', '../../{figures,games}/**/*.astro', '../../activities/*/*.astro'],
  { eager: true, import: 'default' },
);
const byFile = Object.fromEntries(
  Object.entries(FILES).map(([path, component]) => [/(\w+)\.astro$/.exec(path)?.[1], component]),
);

/** Handed to every lesson and plan, so that authors import nothing. A few files serve several tags. */
export const components: Record<string, unknown> = {
  ...byFile,
  ...Object.fromEntries([...PARTS, ...PLAN_PARTS].map((name) => [name, byFile.Part])),
  ...Object.fromEntries(STATEMENTS.map((name) => [name, byFile.Statement])),
  Winning: byFile.Outcome,
  Losing: byFile.Outcome,
};
