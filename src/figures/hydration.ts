/** Islands start a screen early, so that they are live by the time a reader reaches them. */
export const NEAR_VIEW = { rootMargin: '800px' };
