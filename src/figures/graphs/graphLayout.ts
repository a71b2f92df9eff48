import dagre from '@dagrejs/dagre';
import type { GraphNode } from '../values/labelling.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly nodeWidth: number;
  readonly nodeHeight: number;
  readonly centres: Readonly<Record<string, Point>>;
  readonly arrows: readonly { from: string; path: string }[];
}

const NODE = { width: 68, height: 38 };

/** Runs at build time only, so that the layout library costs a reader nothing. */
export function layOutGraph(spots: readonly GraphNode[], isCompact = false): GraphLayout {
  const graph = new dagre.graphlib.Graph();
  const gaps = isCompact
    ? { nodesep: 24, edgesep: 20, ranksep: 30 }
    : { nodesep: 44, edgesep: 34, ranksep: 40 };
  graph.setGraph({ ...gaps, marginx: 8, marginy: 4 });
  graph.setDefaultEdgeLabel(() => ({}));
  for (const { name } of spots) graph.setNode(name, { ...NODE });
  for (const { name, next } of spots) for (const target of next) graph.setEdge(name, target);
  dagre.layout(graph);

  const centreOf = (name: string): Point => ({ x: graph.node(name).x, y: graph.node(name).y });
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    nodeWidth: NODE.width,
    nodeHeight: NODE.height,
    centres: Object.fromEntries(spots.map(({ name }) => [name, centreOf(name)])),
    arrows: graph.edges().map((edge) => ({ from: edge.v, path: curve(graph.edge(edge).points) })),
  };
}

/** Rounds each corner of a route by curving between the middles of its legs. */
function curve(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  const bends = points.slice(1, -1).map((corner, index) => {
    const next = points[index + 2] as Point;
    const middle = { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
    return `Q${at(corner)} ${at(next === points.at(-1) ? next : middle)}`;
  });
  return `M${at(points[0] as Point)}${bends.join('')}`;
}
