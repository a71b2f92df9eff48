// Only the browser knows the paper, so the contents get their page numbers as it prints.

/**
 * While it prints, Chromium reports a box for each page that an element lies on, with the pages
 * one under another. A browser that does not is given no numbers, which is better than wrong ones.
 */
export function numberContents(contents: Element): void {
  const pages = [...document.querySelectorAll('.leaf')].flatMap((leaf) => [
    ...leaf.getClientRects(),
  ]);
  const [cover, second] = pages;
  if (!cover || !second || pages.length <= document.querySelectorAll('.leaf').length) return;
  for (const entry of contents.querySelectorAll<HTMLElement>('[data-page-of]')) {
    const [box] = document.getElementById(entry.dataset.pageOf ?? '')?.getClientRects() ?? [];
    const before = box && (box.top - cover.top + 1) / (second.top - cover.top);
    entry.textContent = before ? `${Math.floor(before) + 1}` : '';
  }
}
