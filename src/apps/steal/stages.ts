// The laboratory's stages are steps of a lesson, so the two cannot drift apart.
import type { OutlineItem } from '#authoring/outline.ts';

export interface Stage {
  readonly id: string;
  readonly title: string;
  readonly isFurther: boolean;
  /** The one figure or exercise that it shows. */
  readonly shows: string;
  /** The other ids in its steps. A link to any of them opens the stage. */
  readonly aliases: readonly string[];
}

/** Steps with the same number make one stage. The first names it, and gives its figure, or else its exercise. */
export function stagesOf(outline: readonly OutlineItem[]): Stage[] {
  const numbered = outline.filter(({ stage }) => stage !== undefined);
  return [...Map.groupBy(numbered, ({ stage }) => Number(stage))]
    .sort(([one], [other]) => one - other)
    .map(([, steps]) => {
      const { id, title = id, isFurther = false } = steps[0] as OutlineItem;
      const first = (wanted: string): OutlineItem | undefined =>
        outline.find(({ kind, step }) => kind === wanted && step === id);
      const shows = (first('figure') ?? first('exercise'))?.id;
      if (!shows)
        throw new Error(`The step "${id}" is a stage, so it needs a figure or an exercise.`);
      const aliases = outline
        .filter((item) => steps.some((step) => step.id === item.step))
        .flatMap((item) => ([id, shows].includes(item.id) ? [] : item.id));
      return { id, title, isFurther, shows, aliases };
    });
}
