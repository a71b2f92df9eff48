// From a game's or a figure's state to what is handed out, and back.
import * as v from 'valibot';
import { MatchSchema, playthroughOf, type Match } from '#gameplay/match.ts';
import { writeMatchLink } from '#gameplay/matchLink.ts';
import { writeStateLink } from '#platform/links/stateLink.ts';
import { formatPosition } from '#engine/game.ts';
import { fail, mapped, ok, type Result } from '#engine/result.ts';
import { isPastTextLimit } from '#engine/limits.ts';
import { parsePosition } from '#games/notation.ts';
import { routes } from '#platform/address.ts';
import type { Subject } from './subject.ts';

function readMatch(state: unknown): Result<Match> {
  if (!v.is(MatchSchema, state)) return fail('Its game is damaged.');
  return mapped(playthroughOf(state, parsePosition), () => state);
}

function positionNow(match: Match): string | undefined {
  const played = playthroughOf(match, parsePosition);
  return played.ok ? formatPosition(played.value.position) : undefined;
}

/** The text after "#" that opens this state on that page. Undefined where a link cannot hold it. */
export function fragmentFor(route: string, state: unknown): Result<string | undefined> {
  if (route !== routes.play) {
    const fragment = writeStateLink(state);
    return ok(isPastTextLimit(fragment) ? undefined : fragment);
  }
  return mapped(readMatch(state), (match) => {
    const link = writeMatchLink(match);
    return link.ok ? link.value : undefined;
  });
}

function subjectOf(route: string, state: unknown): Pick<Subject, 'route' | 'state' | 'fragment'> {
  const fragment = fragmentFor(route, state);
  return { route, state, fragment: fragment.ok ? fragment.value : undefined };
}

export function gameSubject(match: Match, onopen: (match: Match) => void): Subject {
  return {
    ...subjectOf(routes.play, match),
    title: 'A game to play',
    position: positionNow(match),
    adopt(state) {
      const read = readMatch(state);
      if (read.ok) onopen(read.value);
      return read.ok ? undefined : read.error;
    },
  };
}

/** What the build knows of a figure or an exercise. */
export interface Activity {
  readonly title: string;
  readonly route: string;
  /** The author's position. */
  readonly opening?: string | undefined;
}

/** `link` is the figure's own, which holds its state. */
export function activitySubject({ title, route, opening }: Activity, link: string): Subject {
  const state = stateIn(link);
  if (state === undefined) return { title, route, fragment: '' };
  return { ...subjectOf(route, state), title, position: positionIn(state, opening) };
}

/** A link that the page has just written may be past the limit on one that it would read. */
function stateIn(link: string): unknown {
  try {
    return JSON.parse(new URLSearchParams(link.split('#')[1]).get('state') ?? '');
  } catch {
    return undefined;
  }
}

const OnBoard = v.object({ match: MatchSchema });
const Named = v.object({ position: v.string() });
const Sized = v.object({ sizes: v.array(v.number()) });

function positionIn(state: unknown, opening: string | undefined): string | undefined {
  if (v.is(OnBoard, state)) return positionNow(state.match);
  const rule = opening && /mis[eè]re/i.test(opening) ? 'nim misere' : 'nim';
  let text = opening;
  if (v.is(Named, state)) text = state.position;
  else if (v.is(Sized, state)) text = `${rule} ${state.sizes.join(' ')}`;
  const read = parsePosition(text ?? '');
  return read.ok ? formatPosition(read.value) : undefined;
}
