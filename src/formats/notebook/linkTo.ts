// The links into the notebook from other pages, which must not download the notebook to write one.
import { encodePart, LINK_VERSION } from '#platform/links/fragment.ts';
import { address, routes } from '#platform/address.ts';

export function starterAddress(name: string): string {
  return address(routes.notebook, `starter=${name}&v=${LINK_VERSION}`);
}

export function positionAddress(position: string, moves: readonly string[] = []): string {
  const played = moves.length > 0 ? `&moves=${encodePart(moves.join(','))}` : '';
  return address(routes.notebook, `position=${encodePart(position)}${played}&v=${LINK_VERSION}`);
}
