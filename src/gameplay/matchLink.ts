// The one link form for a game: nim+1+3+6+11&moves=p4-7&opponent=gentle&v=1
import { LARGEST_SEED } from '#engine/random.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { listed, quote } from '#engine/words.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';
import { parsePosition } from '#games/notation.ts';
import { encodePart, LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { DEFAULTS, newMatch, OPPONENTS, playthroughOf, SEATS, type Match } from './match.ts';

const ANALYSING = 'analyse=on';

export const asksForAnalysis = (fragment: string): boolean =>
  fragment.toLowerCase().split('&').includes(ANALYSING);

export function writeMatchLink(match: Match, isAnalysing = false): Result<string> {
  const { position, moves, cursor, opponent, seat, seed, hints } = match;
  const settings = [
    moves.length > 0 && `moves=${moves.join(',')}`,
    cursor < moves.length && `cursor=${cursor}`,
    opponent !== DEFAULTS.opponent && `opponent=${opponent}`,
    seat !== DEFAULTS.seat && `seat=${seat}`,
    seed !== DEFAULTS.seed && `seed=${seed}`,
    !hints && 'hints=off',
    isAnalysing && ANALYSING,
  ].filter((setting) => setting !== false);
  if (settings.length > 0) settings.push(`v=${LINK_VERSION}`);

  const link = [position, ...settings].map(encodePart).join('&');
  if (!isPastTextLimit(link)) return ok(link);
  return fail(`This game is too long for a link. The limit is ${TEXT_LIMIT}.`);
}

export function readMatchLink(fragment: string): Result<Match> {
  const parts = splitFragment(fragment);
  if (!parts.ok) return parts;
  const [positionText = '', ...rest] = parts.value;
  const read = readSettings(rest);
  if (!read.ok) return read;
  const start = parsePosition(positionText);
  if (!start.ok) return start;

  const settings = read.value;
  const moves = (settings.get('moves') ?? '').toLowerCase().split(/[, ]+/).filter(Boolean);
  const cursor = numberUpTo(settings, 'cursor', moves.length, moves.length);
  const seed = numberUpTo(settings, 'seed', LARGEST_SEED, DEFAULTS.seed);
  const opponent = oneOf(settings, 'opponent', OPPONENTS, DEFAULTS.opponent);
  const seat = oneOf(settings, 'seat', SEATS, DEFAULTS.seat);
  const hints = oneOf(settings, 'hints', ['on', 'off'], 'on');
  const fault = [cursor, seed, opponent, seat, hints].find((setting) => !setting.ok);
  if (fault) return fault;

  const match = newMatch(start.value, {
    moves,
    cursor: unwrap(cursor),
    seed: unwrap(seed),
    opponent: unwrap(opponent),
    seat: unwrap(seat),
    hints: unwrap(hints) === 'on',
  });
  const played = playthroughOf(match, parsePosition);
  return played.ok ? ok(match) : played;
}

type Settings = ReadonlyMap<string, string>;

function numberUpTo(settings: Settings, name: string, most: number, usual: number): Result<number> {
  const text = settings.get(name) ?? String(usual);
  if (/^\d+$/.test(text) && Number(text) <= most) return ok(Number(text));
  return fail(`${quote(`${name}=${text}`)} must be a whole number from 0 to ${most}.`);
}

function oneOf<T extends string>(
  settings: Settings,
  name: string,
  choices: readonly T[],
  usual: T,
): Result<T> {
  const text = settings.get(name) ?? usual;
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  return choice
    ? ok(choice)
    : fail(`${quote(`${name}=${text}`)} must be ${listed(choices, 'or')}.`);
}
