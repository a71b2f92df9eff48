// A link as a QR code, and as a snippet for a course page.
import { encode } from 'uqr';

/** A code holds more, but then its squares are too fine to scan from a screen across a room. */
export const LONGEST_CODED_LINK = 1200;

export interface Code {
  /** In squares, with the quiet margin. */
  readonly side: number;
  /** An SVG path over the dark squares. */
  readonly path: string;
}

export function codeFor(link: string): Code | undefined {
  if (link.length > LONGEST_CODED_LINK) return undefined;
  const { size, data } = encode(link, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { side: size, path: squares.join('') };
}

function escaped(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('&#38;', '&amp;');
}

export function embedSnippet(link: string, title: string): string {
  const source = link.replace(/#|$/, '?embed$&');
  return `<iframe src="${escaped(source)}" title="${escaped(title)}" width="640" height="760" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
