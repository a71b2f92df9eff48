// Makes a slide as large as the screen allows. The styles say what each scale does.
// A card is tall and a screen is wide, so a card's picture may be set beside its words and controls.

const WRAPPER =
  'astro-island, .stack, .with-table, div:not([class], [role]):has(> .stack), div[class=""]:has(> .stack)';
const NEVER_THE_PICTURE =
  '.binary, .controls, .feedback, .help, .options, details, form, p, :has(textarea)';

function piecesOf(holder: Element): HTMLElement[] {
  return [...holder.querySelectorAll<HTMLElement>(':scope > *')].flatMap((child) => {
    if (!child.matches(WRAPPER)) return [child];
    child.dataset.wrapper = '';
    return piecesOf(child);
  });
}

/** The card's largest part, if it has a picture at all. */
function pictureOf(card: HTMLElement): HTMLElement | undefined {
  const height = (piece: Element): number => piece.getBoundingClientRect().height;
  return piecesOf(card)
    .filter((piece) => !piece.matches(NEVER_THE_PICTURE))
    .sort((one, other) => height(other) - height(one))
    .find((piece) => height(piece) > 0);
}

function setColumns(card: HTMLElement, picture: HTMLElement | undefined): void {
  for (const marked of card.querySelectorAll('[data-picture]'))
    marked.removeAttribute('data-picture');
  picture?.setAttribute('data-picture', '');
  card.toggleAttribute('data-columns', picture !== undefined);
}

/** A figure may replace its picture, as when a worked example becomes a game. */
function hasLostPicture(card: HTMLElement): boolean {
  return card.matches('[data-columns]:not(:has([data-picture]))');
}

/** On a smaller screen a slide is an ordinary page that scrolls. The styles have the same sizes. */
const PROJECTOR = matchMedia('(min-width: 50rem) and (min-height: 30rem)');
/** Sizes of type are for a screen of this size, and grow with it. */
const SCREEN = { width: 1024, height: 720 };
const LEAST_PX = 20;
const PROSE_PX = [24, 26, 28, 30, 32, 34, 36];
const WHOLE_PROOF_PX = [20, 21, 22, 24, 26, 28];
/** From small to large. A card's type never goes under the least, so past that only its picture shrinks. */
const SIZES = [
  ...[0.45, 0.55, 0.65, 0.8].map((picture) => ({ type: LEAST_PX, picture })),
  ...[LEAST_PX, 22, 24, 26, 28, 32].map((type) => ({ type, picture: 1 })),
];
/** With this size reached, no other arrangement is tried. */
const AMPLE = SIZES.findIndex(({ type }) => type === 22);
/** A figure is never squeezed more than on a large phone. */
const NARROWEST_CARD_REM = 25;

/** The ways to arrange a card, the plainest first. The styles describe each. */
const ARRANGEMENTS: Record<string, readonly string[]> = {
  figure: ['', 'columns', 'flow', 'focus', 'focus columns'],
  exercise: ['', 'columns', 'aside', 'flow', 'focus', 'focus columns', 'focus aside', 'focus flow'],
  beside: ['', 'bare', 'bare wide', 'bare wide columns'],
};

const unit = (): number => Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
const cardOf = (activity: Element | undefined): HTMLElement | null | undefined =>
  activity?.querySelector<HTMLElement>(':scope > .card');
const stepOn = (stage: HTMLElement): HTMLElement =>
  stage.querySelector('.step:not([hidden])') as HTMLElement;

/** Sets the largest of so many rising sizes that fits, and gives its place, or -1 if none does. */
function setLargest(count: number, set: (place: number) => void, fits: () => boolean): number {
  let [low, high] = [-1, count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    set(middle);
    if (fits()) low = middle;
    else high = middle - 1;
  }
  set(Math.max(0, low));
  return low;
}

function holdsAll(box: Element): boolean {
  return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
}

function setText(stage: HTMLElement, size: number): void {
  stage.style.setProperty('--text', `${size * unit()}px`);
}

/** A card that is transformed takes no more room by itself, so the styles add it. */
function noteHeight(card: HTMLElement): void {
  card.style.setProperty('--card-height', `${card.offsetHeight}px`);
}

function setSize(stage: HTMLElement, card: HTMLElement, place: number): void {
  const { type, picture } = SIZES[place] as (typeof SIZES)[number];
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  card.style.setProperty('--zoom', `${(type * unit()) / rem}`);
  card.style.setProperty('--picture', `${picture}`);
  card.dataset.size = `${place}`;
  if (getComputedStyle(card).scale !== 'none') noteHeight(card);
  // A question shares the slide with its card, so they are scaled together.
  if (card.matches('.exercise > *')) setText(stage, Math.max(24, 1.15 * type));
}

function arrange(stage: HTMLElement, card: HTMLElement, arrangement: string): void {
  stepOn(stage).dataset.arranged = arrangement;
  setColumns(card, undefined);
  if (arrangement.includes('columns')) setColumns(card, pictureOf(card));
}

function fitSize(stage: HTMLElement, card: HTMLElement, most: number): number {
  const activity = card.parentElement as HTMLElement;
  const widest = card.getBoundingClientRect().width / NARROWEST_CARD_REM / unit();
  return setLargest(
    Math.min(
      most,
      SIZES.findLastIndex(({ type }) => type <= Math.max(LEAST_PX, widest)),
    ) + 1,
    (place) => setSize(stage, card, place),
    () =>
      activity.getBoundingClientRect().bottom + stage.scrollTop <=
        stage.getBoundingClientRect().bottom && card.scrollWidth <= card.clientWidth,
  );
}

function fitCard(stage: HTMLElement, card: HTMLElement, most = SIZES.length - 1): void {
  const arrangements = ARRANGEMENTS[stepOn(stage).dataset.layout ?? ''] ?? [''];
  let best = { arrangement: arrangements[1] ?? '', place: -1 };
  for (const arrangement of arrangements) {
    if (arrangement === 'focus' && best.place >= 0) break;
    arrange(stage, card, arrangement);
    const place = fitSize(stage, card, most);
    if (place >= Math.min(AMPLE, most) && place > best.place) return;
    if (place > best.place) best = { arrangement, place };
  }
  arrange(stage, card, best.arrangement);
  setSize(stage, card, Math.max(0, best.place));
}

function fitText(stage: HTMLElement): void {
  const sizes = stepOn(stage).dataset.layout === 'whole-proof' ? WHOLE_PROOF_PX : PROSE_PX;
  setLargest(
    sizes.length,
    (place) => setText(stage, sizes[place] as number),
    () => holdsAll(stage),
  );
}

/** `isCardFitted` says that the card stood in the same place on the slide before. */
export function fit(
  stage: HTMLElement,
  activity: HTMLElement | undefined,
  isCardFitted = false,
): void {
  const card = cardOf(activity);
  if (!card) delete stepOn(stage).dataset.arranged;
  else if (!isCardFitted) arrange(stage, card, '');
  if (!PROJECTOR.matches) return;
  if (card && !isCardFitted) fitCard(stage, card);
  if (card && !card.closest('[data-layout="beside"]')) return;
  // The text is measured with the card out of the way.
  card?.toggleAttribute('hidden', true);
  fitText(stage);
  card?.toggleAttribute('hidden', false);
}

/** For a card that has changed in play. It only shrinks, so that it does not swell and sink by turns. */
export function keepFitting(stage: HTMLElement, activity: HTMLElement | undefined): void {
  const card = cardOf(activity);
  if (!PROJECTOR.matches || !card) return;
  noteHeight(card);
  if (hasLostPicture(card)) return fit(stage, activity);
  const size = Number(card.dataset.size);
  // The class is looking at it, so it is rearranged only if shrinking the type is not enough.
  if (holdsAll(stage) || fitSize(stage, card, size) >= AMPLE - 1) return;
  fitCard(stage, card, Math.max(size, AMPLE - 1));
  fit(stage, activity, true);
}
