// Drags a line by the mouse, or by its marker with a finger, which elsewhere must still scroll.

/** A press that moves less than this is a click. */
const SLACK = 6;

/** `onmove` is given nothing once the drag is over. */
export function drag(
  press: PointerEvent,
  onmove: (pointer?: PointerEvent) => void,
  ondrop: (pointer: PointerEvent) => void,
): void {
  const line = press.currentTarget as HTMLElement;
  const isGrip = (press.target as Element).closest('.marker');
  if (press.button > 0 || (press.pointerType !== 'mouse' && !isGrip)) return;
  const { pageX, pageY } = press;
  const listening = new AbortController();
  const { signal } = listening;

  function follow(pointer: PointerEvent): void {
    const [across, down] = [pointer.pageX - pageX, pointer.pageY - pageY];
    if (!line.style.translate && Math.hypot(across, down) < SLACK) return;
    // On a phone the lines are in one column, and moving sideways would widen the page.
    line.style.translate = `${line.offsetWidth > innerWidth / 2 ? 0 : across}px ${down}px`;
    onmove(pointer);
  }

  function finish(pointer: PointerEvent): void {
    const hasMoved = line.style.translate;
    line.style.translate = '';
    onmove();
    if (!hasMoved || pointer.type !== 'pointerup') return listening.abort();
    // The click that ends a drag is no choice of a line.
    addEventListener('click', (click) => click.stopPropagation(), { capture: true, signal });
    setTimeout(() => listening.abort());
    ondrop(pointer);
  }

  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', finish, { signal });
  addEventListener('pointercancel', finish, { signal });
}
