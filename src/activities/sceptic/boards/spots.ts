/** Positions, coins or bundles, on a sheet `SHEET` units wide. Each is a target, by its id. */
export interface Spots {
  readonly spots: readonly Spot[];
  readonly captions?: readonly { readonly text: string; readonly y: number }[];
}

export interface Face {
  readonly id: string;
  readonly text: string;
  /** A smaller second line. */
  readonly note?: string;
  /** Read out after the text, where that is not enough. */
  readonly label?: string;
  readonly tone?: 'white' | 'black' | 'win' | 'loss' | 'coin' | 'empty' | undefined;
  readonly isLit?: boolean;
  /** The spot from which a move leads here. */
  readonly from?: string | undefined;
}

export interface Spot extends Face {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export const SHEET = 20;
/** From one row to the next, with room for the lines between them. */
export const LEVEL = 4;

/** Spread evenly and centred. The first row has a `y` of 0. */
export function inRow(y: number, faces: readonly Face[], widest = 3.4): Spot[] {
  const width = Math.min(widest, SHEET / faces.length);
  return faces.map((face, at) => ({
    ...face,
    x: SHEET / 2 + (at + 0.5 - faces.length / 2) * width,
    y,
    width,
  }));
}

/** A position above those that its moves leave. */
export const fan = (y: number, top: Face, options: readonly Face[]): Spot[] => [
  ...inRow(y, [top], 7),
  ...inRow(
    y + LEVEL,
    options.map((option) => ({ ...option, from: top.id })),
  ),
];

export const lighting = (scene: Spots, ...ids: string[]): Spots => ({
  ...scene,
  spots: scene.spots.map((spot) => ({ ...spot, isLit: ids.includes(spot.id) })),
});

export const idsOf = (faces: readonly Face[]): string[] => faces.map(({ id }) => id);
