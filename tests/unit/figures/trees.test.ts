import { expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { inventedTree, placeNodes, solveTree, treeOf } from '#figures/trees/trees.ts';
import { at } from '../../support/games.ts';

test('the whole 2×2 tree is labelled White at the top, through b1 and a2', () => {
  const tree = treeOf(at('hex 2'), ({ state }) => state.board.cells);
  const labels = solveTree(tree);
  const good = tree.at(-1).children.filter((id) => labels[id] === 'first');
  expect([tree.length, labels.at(-1)]).toEqual([53, 'first']);
  expect(good.map((id) => tree[id].path[0])).toEqual(['b1', 'a2']);
});

test('invented games all get a label, either player can win one, and no two nodes overlap', () => {
  const trees = indices(100).map(inventedTree);
  expect(new Set(trees.map((tree) => solveTree(tree).at(-1)))).toEqual(
    new Set(['first', 'second']),
  );
  for (const tree of trees) {
    expect(new Set(placeNodes(tree).map(({ x, depth }) => `${x} ${depth}`)).size).toBe(tree.length);
  }
});
