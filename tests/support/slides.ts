// Runs in the page, so it can use nothing from outside itself.

/** Defines `faultsOnSlide`, which lists what overflows the slide on view or is under 20 px on it. */
export function watchSlides() {
  window.faultsOnSlide = () => {
    const stage = document.querySelector('.slides');
    const faults = new Set();
    const over = Math.max(
      stage.scrollHeight - stage.clientHeight,
      stage.scrollWidth - stage.clientWidth,
    );
    if (over > 0) faults.add(`${location.hash} overflows by ${over} px`);
    const texts = document.createTreeWalker(
      stage.querySelector('.step:not([hidden])'),
      NodeFilter.SHOW_TEXT,
    );
    while (texts.nextNode()) {
      const { data, parentElement: holder } = texts.currentNode;
      // An exponent is smaller than its formula, and a Hex board's coordinates shrink with its cells.
      const isExempt = holder.closest('.unseen, .katex-mathml, .mtight, .vlist-s, .hex svg, title');
      if (!data.trim() || isExempt || !holder.checkVisibility()) continue;
      const scale = holder.getScreenCTM?.().a ?? holder.currentCSSZoom;
      const size = parseFloat(getComputedStyle(holder).fontSize) * scale;
      if (size > 0 && size < 19.9)
        faults.add(
          `${location.hash} has ${size.toFixed(0)} px type in ${holder.localName}.${holder.classList[0]}`,
        );
    }
    return [...faults];
  };
}

/** Presses Page Down to the end, and returns the faults and whatever was never seen. */
export async function faultsOfPresentation() {
  await document.fonts.ready;
  const stage = document.querySelector('.slides');
  const unseen = new Set(
    stage.querySelectorAll('.figure, .exercise, .step > p, .statement > p, .step > * > li'),
  );
  const faults = new Set();
  const isOver = () => location.hash === '#--end';
  for (let presses = 0; presses < 500 && !isOver(); presses++) {
    stage.scrollTo(0, stage.scrollHeight);
    stage.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
    await Promise.resolve();
    for (const part of unseen)
      if (part.checkVisibility({ visibilityProperty: true })) unseen.delete(part);
    for (const fault of window.faultsOnSlide()) faults.add(fault);
  }
  return [...faults, ...[...unseen].map(({ textContent }) => textContent.slice(0, 40))];
}
