// Every figure and exercise of the built course, with the props that its view is given.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { routes } from '#platform/address.ts';

const DIST = new URL('../../dist/', import.meta.url);

/** Astro writes each value as [0, a plain value or an object] or [1, an array]. */
function revived([type, value]) {
  if (type === 1) return value.map(revived);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, revived(inner)]));
}

export const propsFrom = (attribute) => revived([0, JSON.parse(attribute)]);

function islandsOf(lesson) {
  const page = parse(readFileSync(new URL(`${routes.lesson(lesson)}index.html`, DIST), 'utf8'));
  return page.querySelectorAll('.card astro-island').map((island) => {
    const frame = island.closest('.exercise') ?? island.closest('.figure');
    const activity = frame.getAttribute('data-kind');
    return {
      lesson,
      id: frame.id,
      isExercise: activity !== undefined,
      kind: activity ?? /(\w+)\.[\w-]+\.js$/.exec(island.getAttribute('component-url'))[1],
      games: frame.getAttribute('data-games') ?? '',
      props: propsFrom(island.getAttribute('props')),
    };
  });
}

export const ISLANDS = readdirSync(new URL('figures/', DIST)).sort().flatMap(islandsOf);
