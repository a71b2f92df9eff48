// Fits copies of a drawing on one page, as large as they can be.
import { boxOf, type Pose } from '#games/hex/geometry.ts';
import { indices } from '#engine/iterables.ts';
import { strokesBox } from '#games/common/pileLayout.ts';
import type { Blank } from './blank.ts';

interface Box {
  readonly width: number;
  readonly height: number;
}

/** In millimetres: what A4 and Letter both have room for, under the heading. */
export const PAGE: Box = { width: 174, height: 218 };
export const GUTTER = 7;
/** Strokes further apart than this, in millimetres, no longer look like a row. */
const WIDEST_PITCH = 9;

export const blankPose = (tall: boolean): Pose => ({ square: 0, turned: 0, tall });

export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** The diamond leans down the page, not across it. */
  readonly tall: boolean;
  /** Millimetres from one cell or stroke to the next. */
  readonly pitch: number;
}

function boxFor(blank: Blank, tall: boolean): Box {
  // A stroke's width of space on each side keeps one game apart from the next.
  if (blank.game === 'nim') {
    const { width, height } = strokesBox(blank.piles);
    return { width: width + 2, height: height + 2 };
  }
  const [, , width = 1, height = 1] = boxOf(blank.size, blankPose(tall))
    .viewBox.split(' ')
    .map(Number);
  return { width, height };
}

export function layOut(blank: Blank, copies: number): Layout {
  const choices = indices(copies).flatMap((index) =>
    [false, true].map((tall) => {
      const [columns, rows] = [index + 1, Math.ceil(copies / (index + 1))];
      const { width, height } = boxFor(blank, tall);
      const across = (PAGE.width - GUTTER * (columns - 1)) / columns / width;
      const down = (PAGE.height - GUTTER * (rows - 1)) / rows / height;
      return { columns, rows, tall, pitch: Math.min(across, down) };
    }),
  );
  // The board is turned from the way the lessons draw it only for a real gain.
  const worth = ({ pitch, tall }: Layout): number => (tall ? pitch * 0.85 : pitch);
  const best = choices.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  return blank.game === 'nim' ? { ...best, pitch: Math.min(best.pitch, WIDEST_PITCH) } : best;
}
