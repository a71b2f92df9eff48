// Part of a lesson, for a page that shows only some of its figures. Choosing among the
// lesson's elements before they render keeps each such page from doing the whole lesson's work.
import { Fragment, jsx } from 'astro/jsx-runtime';
import type { Lesson } from './course.ts';

/** What MDX compiles a tag to. Its children have not been rendered yet. */
interface Element {
  readonly props: Record<string, unknown>;
}

type Content = Lesson['Content'];

function childrenOf({ props }: Element): Element[] {
  return [props.children]
    .flat()
    .filter((child): child is Element => typeof child === 'object' && child !== null);
}

function excerpt(lesson: Pick<Lesson, 'Content'>, pick: (steps: Element[]) => Element[]): Content {
  const whole = lesson.Content as unknown as (props: unknown) => Element;
  const part = (props: unknown): Element => {
    const root = whole(props);
    // A lesson of one step has no fragment round it.
    const steps = 'at' in root.props ? [root] : childrenOf(root);
    return jsx(Fragment, { children: pick(steps) });
  };
  // The marks on the function tell Astro to render it as MDX.
  return Object.assign(part, whole) as unknown as Content;
}

export function oneActivity(lesson: Lesson, id: string): Content {
  return excerpt(lesson, (steps) =>
    steps.flatMap(childrenOf).filter(({ props }) => props.id === id),
  );
}

export function oneEntry(glossary: Pick<Lesson, 'Content'>, id: string): Content {
  return excerpt(glossary, (entries) => entries.filter(({ props }) => props.id === id));
}

export function someSteps(lesson: Lesson, ids: readonly string[]): Content {
  return excerpt(lesson, (steps) =>
    ids.flatMap((id) => steps.filter(({ props }) => props.id === id)),
  );
}
