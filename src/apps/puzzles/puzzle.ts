/** From the easiest. `grade.ts` says which a puzzle needs. */
export const IDEAS = ['bridge', 'edge-template', 'double-threat', 'ladder'] as const;
export type Idea = (typeof IDEAS)[number];

/** White is to move, and just one move wins. */
export interface Puzzle {
  /** In the notation. It also names the puzzle in a link, so the list can be reordered. */
  readonly position: string;
  readonly idea: Idea;
  readonly key: string;
}

export const ABOUT: Record<Idea, { readonly title: string; readonly hint: string }> = {
  bridge: {
    title: 'Bridge',
    hint: 'Find the stone that leaves only bridges between you and a chain, no two sharing a cell.',
  },
  'edge-template': {
    title: 'Edge template',
    hint: 'An edge template joins a stone on the third row to its side, if all eight of its cells are on the board and empty. Find where one fits, and make the link that is still missing.',
  },
  'double-threat': {
    title: 'Double threat',
    hint: 'Find a stone that threatens to connect in two ways with no cell in common. Black can stop only one.',
  },
  ladder: {
    title: 'Ladder',
    hint: 'You can push along beside one of your sides, and Black must block each time. Where does that end?',
  },
};
