import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { slidesOf } from '#apps/present/deck.ts';

const prose = (words) => ({ kind: 'prose', words });
const [figure, exercise] = ['figure', 'exercise'].map((kind) => ({ kind, words: 0 }));

test('a figure waits for the prediction before it, then stands beside the text', () => {
  expect(slidesOf([prose(9), exercise, prose(9), figure, prose(20), prose(20), prose(20)])).toEqual(
    [
      { beats: [0], layout: 'prose' },
      { beats: [1], layout: 'exercise' },
      { beats: [2], layout: 'beside' },
      { beats: [3], layout: 'figure' },
      { beats: [4, 5], layout: 'beside' },
      { beats: [6], layout: 'beside' },
    ],
  );
});

test('every beat is shown once and in order, and only prose shares a slide', async () => {
  const beat = fc.oneof(fc.nat(200).map(prose), fc.constantFrom(figure, exercise));
  await fc.assert(
    fc.property(fc.array(beat), (beats) => {
      const slides = slidesOf(beats);
      expect(slides.flatMap((slide) => slide.beats)).toEqual([...beats.keys()]);
      for (const slide of slides.filter((one) => one.beats.length > 1)) {
        const shared = slide.beats.map((index) => beats[index]);
        expect(shared.every(({ kind }) => kind === 'prose')).toBe(true);
        expect(shared.reduce((sum, { words }) => sum + words, 0)).toBeLessThanOrEqual(80);
      }
    }),
  );
});
