/** What a question is about, apart from its wording. A link fixes these for good. */
export type Problem =
  | { readonly kind: 'to-binary' | 'from-binary'; readonly number: number }
  | { readonly kind: 'nim-sum' | 'missing-pile' | 'mex'; readonly numbers: readonly number[] }
  | { readonly kind: PositionKind; readonly position: string }
  | HexPuzzle;

type PositionKind =
  | 'who-wins'
  | 'winning-moves'
  | 'misere'
  | 'limited-pile'
  | 'losing-sizes'
  | 'values'
  | 'sum'
  | 'hex-chain';

export interface HexPuzzle {
  readonly kind: 'hex-move';
  readonly position: string;
  /** After the winning move, one cell from each of these pairs completes a chain. */
  readonly bridges: readonly (readonly number[])[];
}
