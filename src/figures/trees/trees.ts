// A game tree, labelled from the leaves up: Zermelo's argument, for any game with no draws.
import { after, type Position } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { between, seeded } from '#engine/random.ts';

/** A node's id is its index in the tree. Children come before their parent, so the root is last. */
export interface TreeNode {
  /** The moves that lead here, or a made-up path. */
  readonly path: readonly string[];
  /** Text to draw, or the cells of a 2×2 board. */
  readonly face: string | readonly (Seat | null)[];
  readonly children: readonly number[];
  /** Only at a leaf. */
  readonly winner?: Seat | undefined;
}

export type Tree = readonly TreeNode[];
export type Labels = readonly (Seat | undefined)[];

export const moverAt = ({ path }: Pick<TreeNode, 'path'>): Seat =>
  path.length % 2 === 0 ? 'first' : 'second';

export function treeOf(start: Position, faceOf: (position: Position) => TreeNode['face']): Tree {
  const tree: TreeNode[] = [];
  function grow(position: Position, path: readonly string[]): number {
    const { game, state } = position;
    const children = [...game.moves(state)].map((move) => {
      const next = after(position, move);
      const face = faceOf(next);
      return grow(next, [...path, typeof face === 'string' ? face : move]);
    });
    const [mover, ending] = [moverAt({ path }), game.ending(state)];
    const winner = ending && (ending === 'win' ? mover : otherSeat(mover));
    return tree.push({ path, face: faceOf(position), children, winner }) - 1;
  }
  grow(start, []);
  return tree;
}

const INVENTED_LEAVES = 7;

/** A game with no rules at all: only choices, and a winner at each end. */
export function inventedTree(seed: number): Tree {
  const random = seeded(seed);
  const tree: TreeNode[] = [];
  function grow(leaves: number, path: readonly string[]): number {
    const shares = leaves > 1 ? indices(Math.min(leaves, between(2, 3, random))).map(() => 1) : [];
    for (let spare = shares.length && leaves - shares.length; spare > 0; spare--) {
      const child = between(0, shares.length - 1, random);
      shares[child] = (shares[child] ?? 0) + 1;
    }
    const children = shares.map((share, child) => grow(share, [...path, `choice ${child + 1}`]));
    const winner = leaves > 1 ? undefined : random() < 0.5 ? 'first' : 'second';
    return tree.push({ path, face: '', children, winner }) - 1;
  }
  grow(INVENTED_LEAVES, []);
  return tree;
}

/** The label that a node's children force, or undefined while one that matters is blank. */
export function forcedLabel(node: TreeNode, labels: Labels): Seat | undefined {
  const mover = moverAt(node);
  const below = node.children.map((child) => labels[child]);
  if (node.winner) return node.winner;
  if (below.includes(mover)) return mover;
  return below.every(Boolean) ? otherSeat(mover) : undefined;
}

export function solveTree(tree: Tree): Labels {
  const labels: (Seat | undefined)[] = [];
  for (const node of tree) labels.push(forcedLabel(node, labels));
  return labels;
}

/**
 * Places the nodes to be drawn, from 0 to 1 across, top row first. With a branch given,
 * the other first moves are drawn without what follows them.
 */
export function placeNodes(
  tree: Tree,
  branch?: number,
): { id: number; x: number; depth: number }[] {
  const root = tree.length - 1;
  const childrenOf = (id: number): readonly number[] => tree[id]?.children ?? [];
  const leavesUnder = (id: number): number[] =>
    childrenOf(id).length > 0 ? childrenOf(id).flatMap(leavesUnder) : [id];
  const under = (id: number): number[] =>
    childrenOf(id).flatMap((child) => [child, ...under(child)]);

  const leaves = leavesUnder(branch ?? root);
  const middle = (id: number): number => {
    const own = leavesUnder(id);
    return (leaves.indexOf(own[0] as number) + own.length / 2) / leaves.length;
  };
  const firsts = branch === undefined ? [] : childrenOf(root);
  return [
    { id: root, x: 0.5 },
    ...firsts.map((id, index) => ({ id, x: (index + 0.5) / firsts.length })),
    ...under(branch ?? root).map((id) => ({ id, x: middle(id) })),
  ]
    .map((node) => ({ ...node, depth: tree[node.id]?.path.length ?? 0 }))
    .sort((one, other) => one.depth - other.depth || one.x - other.x);
}
