// A copied stone's journey: across the mirror line, changing colour, and on to the other board.
import { otherSide, type Copy, type Side } from '#games/hex/stealing.ts';

const FLIGHT_MS = 1100;

/** `stone` is placed within `pair`. Shares of its size still hold on a slide that has been zoomed. */
export function fly(stone: HTMLElement, pair: HTMLElement, { on, from, cell }: Copy): Animation {
  const frame = pair.getBoundingClientRect();
  function at(side: Side, place: number): Keyframe {
    const found = pair.querySelector(`[data-side="${side}"] [data-cell="${place}"]`) as Element;
    const { x, y, width, height } = found.getBoundingClientRect();
    return {
      left: `${(100 * (x + width / 2 - frame.x)) / frame.width}%`,
      top: `${(100 * (y + height / 2 - frame.y)) / frame.height}%`,
      width: `${(78 * width) / frame.width}%`,
      easing: 'ease-in-out',
    };
  }
  const [black, white] = [{ backgroundColor: 'var(--black)' }, { backgroundColor: 'var(--white)' }];
  return stone.animate(
    [
      { ...at(otherSide(on), from), ...black, scale: '1 1' },
      // Edge on, as it passes through the mirror.
      { ...black, scale: '0.05 1.2', offset: 0.22 },
      { ...white, offset: 0.221 },
      { ...at(otherSide(on), cell), scale: '1 1', offset: 0.44 },
      { ...at(otherSide(on), cell), offset: 0.54 },
      { ...at(on, cell), ...white, scale: '1 1' },
    ],
    FLIGHT_MS,
  );
}
