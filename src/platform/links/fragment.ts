// What the two kinds of link share: the text after "#", as settings joined by "&".
import { fail, ok, readEach, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { isPastTextLimit, TEXT_LIMIT } from '#engine/limits.ts';

export const LINK_VERSION = '1';

/** Escapes only what a link cannot hold, so that it stays readable on paper. */
export function encodePart(text: string): string {
  return encodeURIComponent(text)
    .replace(/%20/g, '+')
    .replace(/%(2C|3A|3D)/g, decodeURIComponent);
}

export function splitFragment(fragment: string): Result<string[]> {
  const text = fragment.replace(/^#/, '');
  if (isPastTextLimit(text)) return fail(`The link is too long. The limit is ${TEXT_LIMIT}.`);
  return readEach(text.split('&'), (part) => {
    try {
      return ok(decodeURIComponent(part.replaceAll('+', ' ')));
    } catch {
      return fail(`${quote(part)} has a broken % code. The link may have been cut short.`);
    }
  });
}

/** Names that we do not know are kept but never asked for, which lets the form grow. */
export function readSettings(parts: readonly string[]): Result<ReadonlyMap<string, string>> {
  const settings = new Map<string, string>();
  for (const part of parts.filter(Boolean)) {
    const [name = '', ...value] = part.split('=');
    const key = name.trim().toLowerCase();
    if (settings.has(key)) return fail(`The link gives ${quote(key)} twice.`);
    settings.set(key, value.join('=').trim());
  }
  const version = settings.get('v') ?? LINK_VERSION;
  if (version === LINK_VERSION) return ok(settings);
  return fail(
    `The link is of version ${quote(version)}, and this copy of the site reads version ${LINK_VERSION}.`,
  );
}
