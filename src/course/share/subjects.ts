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
import { figures, isSame } from '#progress/lesson/figures.ts';

/** What is handed out: a page, as it stands. */
export interface Subject {
  readonly title: string;
  readonly route: string;
  /** The link's text after "#". Undefined where the state is too large for a link. */
  readonly fragment: string | undefined;
  /** A figure's state, or a match. A place in a lesson has none, and so no embed and no file. */
  readonly state?: unknown;
  /** The position on the board, in the notation, where there is one. */
  readonly position?: string | undefined;
  /** For a page with files of its own: how to hand it over where a link will not do. */
  readonly otherwise?: string;
  /** Takes a state from a file made on this page. Returns why it cannot, if it cannot. */
  readonly adopt?: (state: unknown) => string | undefined | Promise<string | undefined>;
}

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
  readonly id: string;
  readonly title: string;
  readonly route: string;
}

/** On its own page it goes as it stands. From a slide, an exercise goes without its answer. */
export function activitySubject({ id, title, route }: Activity, from: 'page' | 'slide'): Subject {
  const figure = figures.get(id);
  if (!figure) return { title, route, fragment: '' };
  const state = from === 'page' ? figure.state() : figure.handout();
  const [position, another] = isSame(state, figure.state()) ? figure.positions() : [];
  return {
    ...subjectOf(route, state),
    title,
    position: another ? undefined : position,
    ...(from === 'page' && { adopt: figure.openFile }),
  };
}
