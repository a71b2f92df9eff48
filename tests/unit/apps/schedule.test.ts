import { expect, test } from 'vitest';
import { readSchedule } from '#apps/teach/schedule.ts';

const lesson = (slug, ids) => ({ slug, outline: ids.map((id) => ({ kind: 'step', id })) });
const LESSONS = [lesson('one', ['play', 'proof', 'sources']), lesson('two', ['play'])];
const tag = (name, props, inside = '') =>
  `<lesson-part name="${name}" props='${JSON.stringify({ ...props, at: 'line 9' })}'>${inside}</lesson-part>`;
const phase = (minutes, steps, inside) => tag('Phase', { title: 'A', minutes, steps }, inside);
const read = (html) => readSchedule(html, { at: 'plan.mdx', minutes: 50 }, LESSONS);

test('each step of a lesson that the plan uses is in class, homework or skipped', () => {
  const { uses } = read(phase('50', 'one: play') + tag('Homework', { steps: 'one: proof' }));
  expect(uses.map(({ step, use }) => `${step.id} ${use}`)).toEqual([
    'play class',
    'proof homework',
    'sources skipped',
  ]);
});

test('a phase starts when the one before it ends', () => {
  const { phases } = read(phase('20', 'one: play | two: play') + phase('30', 'one: proof'));
  expect(phases.map(({ from, steps }) => [from, steps.length])).toEqual([
    [0, 2],
    [20, 1],
  ]);
});

test.each([
  [phase('49', 'one: play'), 'plan.mdx: The phases take 49 minutes, not 50.'],
  [phase('50', 'three: play'), 'line 9: There is no lesson "three".'],
  [phase('50', 'one: paly'), 'line 9: "one" has no step "paly". It has play, proof and sources.'],
  [phase('50', 'one: play') + tag('Homework', { steps: 'one: play' }), 'is in this plan twice'],
  [phase('50', 'one: play', tag('Ask', {}, 'Why?')), 'This <Ask> needs an <Answer>.'],
  [phase('50', 'one: play') + tag('Ask', {}), '<Ask> does not belong here.'],
])('a faulty plan is refused: %#', (html, message) => {
  expect(() => read(html)).toThrow(message);
});
