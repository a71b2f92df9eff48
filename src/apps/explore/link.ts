// The explorer's link: octal:0.137&values=340&pile=52&fold=34&drawing=Ac1,Bc3&arrows=AB&v=1
import { encodePart, LINK_VERSION, readSettings, splitFragment } from '#platform/links/fragment.ts';
import { fail, ok, unwrap, type Result } from '#engine/result.ts';
import { quote, withCommas } from '#engine/words.ts';
import { parseSize } from '#games/common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';
import { KAYLES } from '#games/kayles/rules.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { MOST_VALUES } from '#engine/sequences/sequence.ts';
import { BLANK, spotName, SPOTS, withArrow, withPosition, type Drawing } from './drawing.ts';
import { readRule, shortName } from './rules.ts';

export interface Exploration {
  readonly rule: PileRule;
  /** How many values are wanted. */
  readonly length: number;
  readonly pile: bigint;
  /** How many values make a row of the table. */
  readonly fold: number;
  readonly drawing: Drawing;
}

export const OPENING: Exploration = {
  rule: KAYLES,
  length: 200,
  pile: 5n,
  fold: 10,
  drawing: unwrap(readDrawing('Ac1,Be2,Ca3,Dc3,Eb5,Fe5', 'AB,AC,AD,BD,BF,CE,DE,DF,EF')),
};

/** Reads a whole number, with or without commas or spaces between its thousands. */
export function readNumber(typed: string): Result<bigint> {
  const text = tidy(typed);
  if (text === '') return fail('Type a whole number.');
  return parseSize(/^\d{1,3}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text);
}

export function readCount(typed: string): Result<number> {
  const count = readNumber(typed);
  if (!count.ok) return count;
  if (count.value >= 1 && count.value <= MOST_VALUES) return ok(Number(count.value));
  return fail(`${quote(typed)} is not from 1 to the limit of ${withCommas(MOST_VALUES)} values.`);
}

function readDrawing(positions: string, arrows: string): Result<Drawing> {
  const pieces = (text: string): string[] => text.toUpperCase().split(/[, ]+/).filter(Boolean);
  let drawing = ok(BLANK);
  for (const piece of pieces(positions)) {
    const spot = SPOTS.find((candidate) => spotName(candidate) === piece.slice(1).toLowerCase());
    if (spot === undefined) return fail(`${quote(piece)} is not a letter and a spot, like “Ac1”.`);
    if (drawing.ok) drawing = withPosition(drawing.value, spot, piece.charAt(0));
  }
  for (const piece of pieces(arrows)) {
    if (!/^[A-Z]{2}$/.test(piece)) return fail(`${quote(piece)} is not an arrow, like “AB”.`);
    if (drawing.ok) drawing = withArrow(drawing.value, piece.charAt(0), piece.charAt(1));
  }
  return drawing;
}

function drawingSettings({ positions, arrows }: Drawing): string[] {
  const placed = `drawing=${positions.map(({ name, spot }) => name + spotName(spot)).join()}`;
  return arrows.length > 0 ? [placed, `arrows=${arrows.join()}`] : [placed];
}

export function writeLink({ rule, length, pile, fold, drawing }: Exploration): string {
  const drawn = drawingSettings(drawing);
  const settings = [
    length !== OPENING.length && `values=${length}`,
    pile !== OPENING.pile && `pile=${pile}`,
    fold !== OPENING.fold && `fold=${fold}`,
    ...(drawn.join() === drawingSettings(OPENING.drawing).join() ? [] : drawn),
  ].filter((setting) => setting !== false);
  if (settings.length > 0) settings.push(`v=${LINK_VERSION}`);
  return [shortName(rule), ...settings].map(encodePart).join('&');
}

export function readLink(fragment: string): Result<Exploration> {
  const parts = splitFragment(fragment);
  if (!parts.ok) return parts;
  const [name = '', ...rest] = parts.value;
  const read = readSettings(rest);
  if (!read.ok) return read;
  const settings = read.value;

  function setting<T>(key: string, reader: (text: string) => Result<T>, usual: T): Result<T> {
    const text = settings.get(key);
    const value = text === undefined ? ok(usual) : reader(text);
    return value.ok ? value : fail(`In ${quote(key)}: ${value.error}`);
  }

  const rule = name === '' ? ok(OPENING.rule) : readRule(name);
  const length = setting('values', readCount, OPENING.length);
  const pile = setting('pile', readNumber, OPENING.pile);
  const fold = setting('fold', readCount, OPENING.fold);
  const drawing =
    settings.has('drawing') || settings.has('arrows')
      ? readDrawing(settings.get('drawing') ?? '', settings.get('arrows') ?? '')
      : ok(OPENING.drawing);
  const fault = [rule, length, pile, fold, drawing].find((part) => !part.ok);
  if (fault) return fault;
  return ok({
    rule: unwrap(rule),
    length: unwrap(length),
    pile: unwrap(pile),
    fold: unwrap(fold),
    drawing: unwrap(drawing),
  });
}
