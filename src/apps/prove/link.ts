// The prover's link: nim+a+b+c&losing=a+xor+b+xor+c=0&check=on&v=1. It never holds a verdict.
import { formatPosition } from '#engine/game.ts';
import { LONGEST_RULE } from '#engine/limits.ts';
import type { Question } from '#engine/prover/conjecture.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { quote, withCommas } from '#engine/words.ts';
import { newMatch, playthroughOf, type Match } from '#gameplay/match.ts';
import { readLettered } from '#games/lettered.ts';
import { encodePart, LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { SIDE } from '#proving/smallPositions.ts';
import { readSizes } from './sizes.ts';

/** All that is on the page. */
export interface Sitting extends Question {
  readonly isChecked: boolean;
  /** The grid's piles after the first two. */
  readonly others: readonly number[];
  /** The failure that is on the board, and the move that has been tried there. */
  readonly light: string | undefined;
  readonly move: string | undefined;
  /** A game against the proved rule. */
  readonly match: Match | undefined;
  /** While the automaton is on show: the numbers that it is fed, and how many columns it has read. */
  readonly feed: string | undefined;
  readonly fed: number;
}

export const OPENING: Sitting = {
  position: 'nim a b',
  about: 'losing',
  rule: '',
  isChecked: false,
  others: [],
  light: undefined,
  move: undefined,
  match: undefined,
  feed: undefined,
  fed: 0,
};

export function writeLink(now: Sitting): string {
  const { match } = now;
  const settings = [
    `${now.about}=${now.rule}`,
    now.isChecked && 'check=on',
    now.others.length > 0 && `others=${now.others}`,
    now.light && `light=${now.light}`,
    now.move && `try=${now.move}`,
    match && `from=${match.position.replace(/^.*?(?= [\d ]+$) /, '')}`,
    match?.seat === 'second' && 'seat=second',
    match && match.cursor > 0 && `moves=${match.moves.slice(0, match.cursor)}`,
    now.feed !== undefined && `feed=${now.feed}`,
    now.fed > 0 && `fed=${now.fed}`,
    `v=${LINK_VERSION}`,
  ].filter((setting) => typeof setting === 'string');
  return [now.position, ...settings].map(encodePart).join('&');
}

export function readLink(fragment: string): Result<Sitting> {
  const parts = splitFragment(fragment);
  if (!parts.ok) return parts;
  const [named, ...rest] = parts.value;
  const read = readSettings(rest);
  if (!read.ok) return read;
  const settings = read.value;
  const game = readLettered(named || OPENING.position);
  if (!game.ok) return game;
  const lettered = game.value;

  if (settings.has('losing') && settings.has('value'))
    return fail('It gives both “losing” and “value”, and the prover takes one rule at a time.');
  const about = settings.has('value') ? 'value' : 'losing';
  if (about === 'value' && lettered.game.isMisere) return fail('A misère game has no values.');
  const rule = settings.get(about) ?? '';
  if (rule.length > LONGEST_RULE)
    return fail(`Its rule is too long. The limit is ${withCommas(LONGEST_RULE)} characters.`);

  const listIn = (name: string): string[] => settings.get(name)?.split(',').filter(Boolean) ?? [];
  const others = listIn('others');
  const stray = others.find((size) => !/^\d$/.test(size) || Number(size) >= SIDE);
  if (stray) return fail(`In “others”: ${quote(stray)} is not a size from 0 to ${SIDE - 1}.`);
  const fed = settings.get('fed') ?? '0';
  if (!/^\d{1,3}$/.test(fed)) return fail(`In “fed”: ${quote(fed)} is not a number of columns.`);

  let match: Match | undefined;
  const from = settings.get('from');
  if (from !== undefined) {
    const start = readSizes(lettered, from);
    if (!start.ok) return fail(`In “from”: ${start.error}`);
    const seat = settings.get('seat') === 'second' ? 'second' : 'first';
    match = newMatch(formatPosition(start.value), { seat, moves: listIn('moves') });
    const played = playthroughOf(match, () => start);
    if (!played.ok) return played;
  }

  return ok({
    position: lettered.notation,
    about,
    rule,
    isChecked: settings.get('check') === 'on',
    others: others.map(Number),
    light: settings.get('light'),
    move: settings.get('try'),
    match,
    feed: settings.get('feed'),
    fed: Number(fed),
  });
}
