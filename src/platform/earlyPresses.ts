/** A jump, or a slow network, can bring a reader to a figure before its script. The last press waits for it. */
export function keepEarlyPresses(): void {
  let waiting: HTMLElement;
  function replay({ target }: Event): void {
    if ((target as Element).contains(waiting)) waiting.click();
  }
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('astro-island[ssr] button');
    if (!button) return;
    waiting = button;
    button.closest('astro-island')?.addEventListener('astro:hydrate', replay);
  });
}
