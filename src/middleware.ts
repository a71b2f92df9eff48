import type { MiddlewareHandler } from 'astro';
import { loadEveryGame } from '#games/onPage.ts';

/** Islands are first drawn at build time, where any of them may show any game. */
export const onRequest: MiddlewareHandler = async (_context, next) => {
  await loadEveryGame();
  return next();
};
