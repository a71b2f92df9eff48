/** What the stealing proof leans on, in words that fit any game. */
export const FACTS = {
  noDraws: 'There are no draws',
  reflection: 'The copy is the same game, from the other seat',
  spare: 'A spare move never hurts',
} as const;
