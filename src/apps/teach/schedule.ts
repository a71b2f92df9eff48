// Reads a plan's parts, and checks them against the lessons.
import * as v from 'valibot';
import type { Lesson } from '#authoring/course.ts';
import type { OutlineItem } from '#authoring/outline.ts';
import { inline, named, splitParts, type Part } from '#authoring/parts.ts';
import { between, readProps, refuse } from '#authoring/props.ts';
import { listed } from '#engine/words.ts';

type Outlined = Pick<Lesson, 'slug' | 'number' | 'title' | 'outline'>;

interface StepOf {
  readonly lesson: Outlined;
  readonly step: OutlineItem;
}

export interface Phase {
  readonly title: string;
  /** In minutes from the start of the class. */
  readonly from: number;
  readonly minutes: number;
  readonly steps: readonly StepOf[];
  readonly html: string;
  readonly prompts: readonly { isMistake: boolean; html: string; answer: string }[];
}

export interface Schedule {
  readonly preparation: string;
  readonly phases: readonly Phase[];
  readonly homework: string;
  readonly skipped: string;
  /** Every step of each lesson that the plan uses. One that it does not name is skipped. */
  readonly uses: readonly (StepOf & { use: 'class' | 'homework' | 'skipped' })[];
}

const stepsOf = (lesson: Outlined): StepOf[] =>
  lesson.outline.filter(({ kind }) => kind === 'step').map((step) => ({ lesson, step }));

/** "hex: play bridge | the-nim-sum: summary" */
function readSteps(at: string, text: string, lessons: readonly Outlined[]): StepOf[] {
  return text.split('|').flatMap((group) => {
    const [slug, ...ids] = group.split(/[\s:,]+/).filter(Boolean);
    const lesson =
      lessons.find((found) => found.slug === slug) ?? refuse(at, `There is no lesson "${slug}".`);
    if (ids.length === 0)
      refuse(at, `Name some steps of "${slug}", as in steps="${slug}: summary".`);
    const all = stepsOf(lesson);
    return ids.map(
      (id) =>
        all.find(({ step }) => step.id === id) ??
        refuse(
          at,
          `"${slug}" has no step "${id}". It has ${listed(all.map(({ step }) => step.id))}.`,
        ),
    );
  });
}

function requireOnly(parts: readonly Part[], names: readonly string[]): void {
  const stray = parts.find(({ name }) => !names.includes(name));
  if (stray) refuse(String(stray.props.at), `<${stray.name}> does not belong here.`);
}

function readPrompt(part: Part): Phase['prompts'][number] {
  requireOnly(part.parts, ['Answer']);
  const answer =
    part.parts[0] ?? refuse(String(part.props.at), `This <${part.name}> needs an <Answer>.`);
  return { isMistake: part.name === 'Mistake', html: inline(part), answer: inline(answer) };
}

export function readSchedule(
  html: string,
  plan: { at: string; minutes: number },
  lessons: readonly Outlined[],
): Schedule {
  const contents = splitParts(html);
  requireOnly(contents.parts, ['Phase', 'Homework', 'Skipped']);
  const uses = new Map<OutlineItem, 'class' | 'homework'>();

  function claim(at: string, text: string, use: 'class' | 'homework'): StepOf[] {
    const steps = readSteps(at, text, lessons);
    for (const { step } of steps) {
      if (uses.has(step)) refuse(at, `The step "${step.id}" is in this plan twice.`);
      uses.set(step, use);
    }
    return steps;
  }

  let clock = 0;
  const phases = named(contents, 'Phase').map((part): Phase => {
    const { at, title, minutes, steps } = readProps(part.props, {
      title: v.string(),
      minutes: between(1, plan.minutes),
      steps: v.string(),
    });
    requireOnly(part.parts, ['Ask', 'Mistake']);
    clock += minutes;
    const prompts = part.parts.map(readPrompt);
    return {
      title,
      from: clock - minutes,
      minutes,
      steps: claim(at, steps, 'class'),
      html: part.html,
      prompts,
    };
  });
  if (clock !== plan.minutes)
    refuse(plan.at, `The phases take ${clock} minutes, not ${plan.minutes}.`);

  for (const { props } of named(contents, 'Homework')) {
    const { at, steps } = readProps(props, { steps: v.string() });
    claim(at, steps, 'homework');
  }
  const proseOf = (name: Part['name']): string =>
    named(contents, name)
      .map((part) => part.html)
      .join('');
  return {
    preparation: contents.html,
    phases,
    homework: proseOf('Homework'),
    skipped: proseOf('Skipped'),
    uses: lessons
      .filter(({ outline }) => outline.some((item) => uses.has(item)))
      .flatMap(stepsOf)
      .map((found) => ({ ...found, use: uses.get(found.step) ?? 'skipped' })),
  };
}
