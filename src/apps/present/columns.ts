// A card is a tall stack, and a screen is wide. This sets a card's picture on the left, and its
// words and controls on the right, by marks that the styles read. No element is moved.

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
export function pictureOf(card: HTMLElement): HTMLElement | undefined {
  const height = (piece: Element): number => piece.getBoundingClientRect().height;
  return piecesOf(card)
    .filter((piece) => !piece.matches(NEVER_THE_PICTURE))
    .sort((one, other) => height(other) - height(one))
    .find((piece) => height(piece) > 0);
}

export function setColumns(card: HTMLElement, picture: HTMLElement | undefined): void {
  for (const marked of card.querySelectorAll('[data-picture]'))
    marked.removeAttribute('data-picture');
  picture?.setAttribute('data-picture', '');
  card.toggleAttribute('data-columns', picture !== undefined);
}

/** Whether the left column is narrower than the styles allow for this picture. */
export function isSqueezed(card: HTMLElement): boolean {
  const [grid, picture] = [
    card.querySelector('astro-island > *'),
    card.querySelector('[data-picture]'),
  ];
  if (!grid || !picture) return false;
  const column = Number.parseFloat(getComputedStyle(grid).gridTemplateColumns);
  return column < Number.parseFloat(getComputedStyle(picture).minWidth);
}

/** A figure may replace its picture, as when a worked example becomes a game. */
export function hasLostPicture(card: HTMLElement): boolean {
  return card.matches('[data-columns]:not(:has([data-picture]))');
}
