// Pages are written as if the site were at "/". This is the one place that moves them.

export const NOT_FOUND_PAGE = '404.html';

const TAG = /<[a-z][\w-]*(?:\s+[^\s"'=<>]+(?:="[^"]*")?)*\s*\/?>/gi;
const ATTRIBUTE = /\s+([^\s"'=<>]+)="([^"]*)"/g;
const ADDRESS_ATTRIBUTES = ['href', 'src', 'action', 'component-url', 'renderer-url'];

/** Passes each address in a page's tags through `change`. */
export function mapAddresses(html: string, change: (address: string) => string): string {
  return html.replace(TAG, (tag) =>
    tag.replace(ATTRIBUTE, (attribute, name: string, value: string) =>
      ADDRESS_ATTRIBUTES.includes(name) ? ` ${name}="${change(value)}"` : attribute,
    ),
  );
}

/** Puts `root`, which ends in a slash, in place of the slash that starts each address. */
export function relocate(html: string, root: string): string {
  return mapAddresses(html, (address) => address.replace(/^\/(?!\/)/, () => root));
}

/** With no server, a folder's address shows a list of files, so a link must name the page. */
export function withIndexPage(address: string): string {
  return address.replace(/^[^?#]*\/(?=$|[?#])/, '$&index.html');
}

export function relocateStyles(css: string, root: string): string {
  return css.replace(/url\((["']?)\/(?!\/)/g, (_whole, mark: string) => `url(${mark}${root}`);
}

/** The way from a file back to the site's root: "../../" for "lessons/one/index.html". */
export function rootFrom(file: string): string {
  return '../'.repeat(file.split('/').length - 1) || './';
}
