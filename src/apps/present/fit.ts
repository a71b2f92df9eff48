// Makes a slide as large as the screen allows. The styles say what each of the two scales does.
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

/** Whether the left column is narrower than the styles allow for this picture. */
function isSqueezed(card: HTMLElement): boolean {
  const [grid, picture] = [
    card.querySelector('astro-island > *'),
    card.querySelector('[data-picture]'),
  ];
  if (!grid || !picture) return false;
  const column = Number.parseFloat(getComputedStyle(grid).gridTemplateColumns);
  return column < Number.parseFloat(getComputedStyle(picture).minWidth);
}

/** A figure may replace its picture, as when a worked example becomes a game. */
function hasLostPicture(card: HTMLElement): boolean {
  return card.matches('[data-columns]:not(:has([data-picture]))');
}

/** On a smaller screen a slide is an ordinary page that scrolls. The styles have the same sizes. */
const PROJECTOR = matchMedia('(min-width: 50rem) and (min-height: 30rem)');
/** The scales are for a screen of this size, and grow with it. */
const SCREEN = { width: 1024, height: 768 };
const TEXT_PX = [24, 26, 28, 30, 32, 34, 36];
const ZOOMS = [0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2];
/** A figure is never squeezed more than on a large phone. */
const NARROWEST_CARD_PX = 400;
const NARROWEST_COLUMNS_PX = 600;
/** Two columns are used only where they make both the picture and the type this much larger. */
const WORTHWHILE_GAIN = 1.07;

const unit = (): number => Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
const zoomOf = ({ style }: HTMLElement): number => Number(style.getPropertyValue('--zoom'));
const cardOf = (activity: Element | undefined): HTMLElement | null | undefined =>
  activity?.querySelector<HTMLElement>(':scope > .card');

/** Sets the largest of the rising `sizes` that fits, or else the first. */
function setLargest(sizes: number[], set: (size: number) => void, fits: () => boolean): void {
  let [low, high] = [0, sizes.length - 1];
  let middle: number | undefined;
  while (low < high) {
    middle = Math.ceil((low + high) / 2);
    set(sizes[middle] as number);
    if (fits()) low = middle;
    else high = middle - 1;
  }
  if (low !== middle) set(sizes[low] as number);
}

function holdsAll(box: HTMLElement): boolean {
  return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
}

function setText(stage: HTMLElement, size: number): void {
  stage.style.setProperty('--text', `${size * unit()}px`);
}

/** A card that is transformed takes no more room by itself, so the styles add it. */
function noteHeight(card: HTMLElement): void {
  card.style.setProperty('--card-height', `${card.offsetHeight}px`);
}

function setZoom(stage: HTMLElement, card: HTMLElement | null | undefined, zoom: number): void {
  stage.style.setProperty('--zoom', `${zoom}`);
  if (card) noteHeight(card);
  if (!stage.querySelector('[data-layout="exercise"]:not([hidden])')) return;
  // A question stands above its card, so they share the height and are scaled together.
  setText(stage, TEXT_PX.find((size) => size >= (18 * zoom) / unit()) ?? Math.max(...TEXT_PX));
}

function fitCard(stage: HTMLElement, card: HTMLElement, limit = Infinity): void {
  const activity = card.parentElement as HTMLElement;
  const most = Math.min(limit, activity.clientWidth / NARROWEST_CARD_PX);
  setLargest(
    ZOOMS.map((zoom) => zoom * unit()).filter((zoom, index) => index === 0 || zoom <= most),
    (zoom) => setZoom(stage, card, zoom),
    () =>
      activity.getBoundingClientRect().bottom + stage.scrollTop <=
        stage.getBoundingClientRect().bottom &&
      card.scrollWidth <= card.clientWidth &&
      !isSqueezed(card),
  );
}

function tryColumns(stage: HTMLElement, card: HTMLElement): void {
  const picture = pictureOf(card);
  if (!picture) return;
  const height = (): number =>
    (picture.querySelector('.hex') ?? picture).getBoundingClientRect().height;
  const stacked = { zoom: zoomOf(stage), height: height() };
  setColumns(card, picture);
  fitCard(stage, card);
  if (Math.min(zoomOf(stage) / stacked.zoom, height() / stacked.height) > WORTHWHILE_GAIN) return;
  setColumns(card, undefined);
  setZoom(stage, card, stacked.zoom);
}

/** `isCardFitted` says that the card stood in the same place on the slide before. */
export function fit(
  stage: HTMLElement,
  activity: HTMLElement | undefined,
  isCardFitted = false,
): void {
  const [card, zoom] = [cardOf(activity), zoomOf(stage)];
  if (card && !isCardFitted) setColumns(card, undefined);
  if (!PROJECTOR.matches) return;
  if (!card || card.closest('[data-layout="beside"]')) {
    setZoom(stage, card, unit());
    // The text is measured with the card out of the way.
    card?.toggleAttribute('hidden', true);
    setLargest(
      TEXT_PX,
      (size) => setText(stage, size),
      () => holdsAll(stage),
    );
    card?.toggleAttribute('hidden', false);
  }
  if (!card) return;
  if (isCardFitted) return setZoom(stage, card, zoom);
  fitCard(stage, card);
  const width = (card.parentElement as HTMLElement).clientWidth / zoomOf(stage);
  if (width > NARROWEST_COLUMNS_PX * WORTHWHILE_GAIN) tryColumns(stage, card);
}

/** For a card that has changed in play. It only shrinks, so that it does not swell and sink by turns. */
export function keepFitting(stage: HTMLElement, activity: HTMLElement | undefined): void {
  const card = cardOf(activity);
  if (!PROJECTOR.matches || !card) return;
  noteHeight(card);
  if (hasLostPicture(card)) fit(stage, activity);
  else if (!holdsAll(stage)) fitCard(stage, card, zoomOf(stage));
}
