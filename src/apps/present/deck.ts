// Reads a lesson's rendered steps as a list of stops, and shows one. Nothing is moved or copied,
// so each figure stays alive and keeps its state.
import { wordsOf } from '#platform/announce.ts';

/** One press of Next: a paragraph appears, or a figure. */
interface Beat {
  readonly kind: 'prose' | 'figure' | 'exercise';
  readonly words: number;
  /** A statement begins here, and would rather not begin at the foot of a slide. */
  readonly opens?: boolean;
}

interface Slide {
  /** Its beats, by their places in the step. */
  readonly beats: readonly number[];
  readonly layout: 'prose' | 'beside' | 'figure' | 'exercise';
}

const MOST_WORDS = { prose: 80, beside: 48 };

export function slidesOf(beats: readonly Beat[]): Slide[] {
  const figure = beats.findIndex(({ kind }) => kind === 'figure');
  // A figure that follows a question may give its answer away, so it waits.
  const lastQuestion = beats
    .slice(0, Math.max(figure, 0))
    .findLastIndex(({ kind }) => kind === 'exercise');
  const slides: { beats: number[]; layout: Slide['layout']; words: number }[] = [];

  for (const [index, { kind, words, opens }] of beats.entries()) {
    if (kind !== 'prose') {
      slides.push({ beats: [index], layout: kind, words });
      continue;
    }
    const layout = figure >= 0 && index > lastQuestion ? 'beside' : 'prose';
    const last = slides.at(-1);
    const room = MOST_WORDS[layout] * (opens ? 0.8 : 1);
    if (last?.layout === layout && last.words + words <= room) {
      last.beats.push(index);
      last.words += words;
    } else {
      slides.push({ beats: [index], layout, words });
    }
  }
  return slides.map(({ beats, layout }) => ({ beats, layout }));
}

export interface Stop {
  /** The link's text after "#": the step's id, then "/2" from its second beat on. */
  readonly name: string;
  readonly step: HTMLElement;
  /** A whole proof has an element of its own, but belongs to the step that ends it. */
  readonly stepId: string;
  readonly layout: Slide['layout'] | 'whole-proof';
  /** What this press of Next brings. */
  readonly parts: readonly HTMLElement[];
  /** Everything on its slide. What is still to come keeps its room, so that nothing jumps. */
  readonly slide: readonly HTMLElement[];
  readonly toCome: readonly HTMLElement[];
  /** The live figure or exercise on view. */
  readonly activity: HTMLElement | undefined;
  /** The latest phrase so far that sets the figure beside the text. */
  readonly cue?: HTMLAnchorElement | undefined;
}

export const STEP_CUE = `a[data-cue*='"step"']`;

const ACTIVITY = '.figure, .exercise';
const HOLDER = '.statement, ul, ol';
/** A formula or a picture belongs with the words before it. */
const FOLLOWS = '.katex-display, .diagram, .end-of-proof, .statement-name + *';
const WORDS_FOR_A_PICTURE = 15;

/** Statements and lists are opened up, so that a proof comes a paragraph at a time. */
function partsOf(holder: Element): HTMLElement[] {
  return [
    ...holder.querySelectorAll<HTMLElement>(':scope > :not(h2, script, style, link)'),
  ].flatMap((child) => (child.matches(HOLDER) ? partsOf(child) : [child]));
}

function beatsOf(step: HTMLElement): HTMLElement[][] {
  const beats: HTMLElement[][] = [];
  for (const part of partsOf(step)) {
    const last = beats.at(-1);
    const follows = part.matches(FOLLOWS) || last?.at(-1)?.matches('.statement-name');
    if (last && follows && !last[0]?.matches(ACTIVITY)) last.push(part);
    else beats.push([part]);
  }
  return beats.length > 0 ? beats : [[]];
}

function measure(parts: readonly HTMLElement[]): Beat {
  const [first] = parts;
  if (first?.matches('.figure')) return { kind: 'figure', words: 0 };
  if (first?.matches('.exercise')) return { kind: 'exercise', words: 0 };
  const words = parts.map((part) =>
    part.matches('.katex-display, .diagram')
      ? WORDS_FOR_A_PICTURE
      : wordsOf(part).split(' ').length,
  );
  return {
    kind: 'prose',
    words: words.reduce((sum, count) => sum + count, 0),
    opens: first?.matches('.statement-name'),
  };
}

export function readDeck(stage: HTMLElement): Stop[] {
  // A numbered item must keep its number when those before it are hidden.
  for (const list of stage.querySelectorAll<HTMLOListElement>('.step > ol, .statement > ol')) {
    [...list.children].forEach((item, index) =>
      item.setAttribute('value', `${list.start + index}`),
    );
  }
  const stops = [...stage.querySelectorAll<HTMLElement>('.step')].flatMap((step): Stop[] => {
    const beats = beatsOf(step);
    const partsAt = (places: readonly number[]): HTMLElement[] =>
      places.flatMap((place) => beats[place] ?? []);
    const figure = step.querySelector<HTMLElement>(':scope > .figure') ?? undefined;
    const cuesUpTo = (place: number): HTMLAnchorElement[] =>
      beats
        .slice(0, place + 1)
        .flat()
        .flatMap((part) => [...part.querySelectorAll<HTMLAnchorElement>('a[data-cue]')])
        .filter((cue) => cue.hash === `#${figure?.id}` && cue.matches(`.proof a, ${STEP_CUE}`));
    return slidesOf(beats.map(measure)).flatMap(({ beats: places, layout }) =>
      places.map((place, index) => ({
        name: place === 0 ? step.id : `${step.id}/${place + 1}`,
        step,
        stepId: step.id,
        layout,
        parts: partsAt([place]),
        slide: partsAt(places),
        toCome: partsAt(places.slice(index + 1)),
        activity: { prose: undefined, beside: figure, figure, exercise: beats[place]?.[0] }[layout],
        cue: layout === 'beside' ? cuesUpTo(place).at(-1) : undefined,
      })),
    );
  });
  return withWholeProofs(stage, stops);
}

/** A proof that came over several slides is shown once more, on one. */
function withWholeProofs(stage: HTMLElement, stops: readonly Stop[]): Stop[] {
  let pieces: HTMLElement[] = [];
  return stops.flatMap((stop) => {
    pieces.push(...stop.parts.filter((part) => part.closest('.proof')));
    if (!stop.parts.some((part) => part.matches('.end-of-proof'))) return stop;
    const whole = pieces;
    pieces = [];
    if (whole.every((part) => stop.slide.includes(part))) return stop;
    const step = wholeProof(whole);
    stage.append(step);
    const parts = [...step.querySelectorAll<HTMLElement>(':scope > div')];
    const { stepId } = stop;
    const name = `${stop.name}/whole`;
    const layout = 'whole-proof';
    return [
      stop,
      { name, step, stepId, layout, parts, slide: parts, toCome: [], activity: undefined },
    ];
  });
}

function wholeProof(pieces: readonly HTMLElement[]): HTMLElement {
  const step = Object.assign(document.createElement('section'), { className: 'step' });
  const heading = Object.assign(document.createElement('h2'), { textContent: 'The whole proof' });
  const text = document.createElement('div');
  for (const piece of pieces.filter((part) => !part.matches('.statement-name, .diagram'))) {
    const copy = text.appendChild(piece.cloneNode(true) as HTMLElement);
    // The originals have the definitions and the links, which need their ids.
    for (const named of copy.querySelectorAll('[popover]')) named.remove();
    for (const control of copy.querySelectorAll('a, button'))
      control.replaceWith(...control.childNodes);
  }
  step.append(heading, text);
  return step;
}

/** Takes a stop's name, or the id of anything in the lesson. -1 if there is no such place. */
export function findStop(stops: readonly Stop[], name: string): number {
  const exact = stops.findIndex((stop) => stop.name === name);
  if (exact >= 0) return exact;
  // The step may have become shorter since the link was made.
  const named = document.getElementById(name.split('/')[0] ?? '');
  if (!named?.closest('.step')) return -1;
  return stops.findIndex(({ parts }) =>
    parts.some((part) => named.contains(part) || part.contains(named)),
  );
}

export function showStop(
  stage: HTMLElement,
  { step, layout, slide, toCome, activity }: Stop,
): void {
  for (const other of stage.querySelectorAll<HTMLElement>('.step')) other.hidden = other !== step;
  step.dataset.layout = layout;
  for (const part of partsOf(step)) {
    part.hidden = !slide.includes(part) && part !== activity;
    part.classList.toggle('to-come', toCome.includes(part));
  }
  for (const holder of step.querySelectorAll<HTMLElement>(HOLDER)) {
    if (holder.closest(ACTIVITY)) continue;
    const held = slide.filter((part) => holder.contains(part));
    holder.hidden = held.length === 0;
    holder.classList.toggle(
      'to-come',
      held.every((part) => toCome.includes(part)),
    );
  }
}
