// A phone lays a lesson out step by step, for as long as it is read from the top. A step that is
// still waiting has a guessed height, which would misplace a reader who comes back to the page.

/** Inline, to run before the first layout. A link to a step, a reload or Back needs true heights. */
export const START_IN_ORDER = `location.hash||performance.getEntriesByType("navigation")[0]?.type!="navigate"||(document.body.dataset.inOrder="")`;

/** A jump passes steps by, so it lays them all out, and keeps the one in view where it is. */
export function endAtFirstJump(): void {
  let lastY = 0;
  addEventListener('scroll', () => {
    if (Math.abs(scrollY - lastY) > innerHeight) layOutEveryStep();
    lastY = scrollY;
  });
  // This key aims at the end before it moves.
  addEventListener('keydown', ({ key }) => key === 'End' && layOutEveryStep());
}

function layOutEveryStep(): void {
  const topOf = (element: Element): number => element.getBoundingClientRect().top;
  const { body } = document;
  if (!('inOrder' in body.dataset)) return;
  const steps = [...body.querySelectorAll('.step')];
  const inView = steps.findLast((step) => topOf(step) < innerHeight / 2) ?? body;
  const before = topOf(inView);
  delete body.dataset.inOrder;
  scrollBy(0, topOf(inView) - before);
}
