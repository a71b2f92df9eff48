import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EDITION_ZIP } from '#platform/offlineNames.ts';

/** The zip is the last thing that a build writes. */
export function requireSite(siteFolder: string): void {
  if (existsSync(join(siteFolder, EDITION_ZIP))) return;
  throw new Error('The site has not been built. Run "npm run build" first.');
}
