/** Long enough for a move to be drawn first, and too short to hear. */
const GATHERING_MS = 100;

let waiting: string[] = [];

/** Speaks through the page's one live region. Things said together are spoken together. */
export function announce(text: string): void {
  if (waiting.push(text) > 1) return;
  setTimeout(() => {
    // A new text node is spoken even when its words are the same as the last.
    document.getElementById('announcer')?.replaceChildren(waiting.join(' '));
    waiting = [];
  }, GATHERING_MS);
}

/** Drops what is about to be said. */
export function hush(): void {
  waiting.fill('');
}

/** The words of an element, without the second copy that KaTeX makes of each formula. */
export function wordsOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const unspoken of copy.querySelectorAll('[aria-hidden], annotation, .controls, .gloss'))
    unspoken.remove();
  // Otherwise 2³ would be 23.
  for (const power of copy.querySelectorAll('msup > :last-child')) power.prepend('^');
  return copy.textContent.replace(/\s+/g, ' ').trim();
}
