/** How much a lesson's reader has met, so that generated explanations use no later idea. */
export const VOICES = ['moves', 'bundles', 'nim-sum'] as const;
export type Voice = (typeof VOICES)[number];
