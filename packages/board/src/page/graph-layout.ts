// ELK places the boxes, nests parts in their parents' frames, and routes each arrow around all that it does not touch.

import type { ELK, ElkNode } from 'elkjs';
import type { Graph } from '../messages.js';

const BOX = { width: 210, height: 66 };
const SPACING = { 'elk.spacing.nodeNode': '16', 'elk.layered.spacing.nodeNodeBetweenLayers': '36' };

export interface Layout {
  width: number;
  height: number;
  /** Frames come before their parts. */
  boxes: { id: string; x: number; y: number; width: number; height: number; isFrame: boolean }[];
  arrows: { from: string; to: string; points: { x: number; y: number }[] }[];
}

let engine: Promise<ELK> | undefined;

/** The todo and all that it is a part of, nearest first. */
export function lineOf({ nodes }: Pick<Graph, 'nodes'>): (id: string) => string[] {
  const parents = new Map(nodes.map(({ id, parent }) => [id, parent]));
  return (id) => {
    const line = new Set([id]);
    for (const each of line) if (parents.has(parents.get(each) ?? '')) line.add(parents.get(each) as string);
    return [...line];
  };
}

export async function layOut(graph: Graph): Promise<Layout> {
  const address = '/elk.js';
  engine ??= import(address).then(({ default: Engine }) => new Engine());
  const line = lineOf(graph);
  const boxes = new Map(graph.nodes.map(({ id }): [string, ElkNode] => [id, { id: `#${id}`, ...BOX, children: [] }]));
  const root: ElkNode = { id: 'all', children: [] };
  for (const [id, box] of boxes) {
    const parent = line(id)[1];
    // Parents that a hand edit has led in a circle have no outermost frame.
    const frame = parent === undefined || line(parent).includes(id) ? undefined : boxes.get(parent);
    (frame ?? root).children?.push(box);
    if (frame) frame.layoutOptions = { ...SPACING, 'elk.padding': `[top=${BOX.height},left=14,bottom=14,right=14]` };
  }
  // Between a part and its own frame, the frame says all.
  const links = graph.nodes
    .flatMap(({ id, dependencies }) => dependencies.map((from) => ({ from, to: id })))
    .filter(({ from, to }) => boxes.has(from) && !line(from).includes(to) && !line(to).includes(from));
  const {
    width = 0,
    height = 0,
    children = [],
    edges = [],
  } = await (await engine).layout({
    ...root,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      // Without frames, it can pack todos that have no link side by side.
      ...(root.children?.length !== boxes.size && { 'elk.hierarchyHandling': 'INCLUDE_CHILDREN' }),
      'elk.aspectRatio': '2',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
    edges: links.map(({ from, to }, at) => ({ id: `${at}`, sources: [`#${from}`], targets: [`#${to}`] })),
  } as ElkNode);
  const placed = ({ id, x = 0, y = 0, width = 0, height = 0, children: parts = [] }: ElkNode): Layout['boxes'] => [
    { id: id.slice(1), x, y, width, height, isFrame: parts.length > 0 },
    ...parts.flatMap(placed),
  ];
  return {
    width,
    height,
    boxes: children.flatMap(placed),
    arrows: edges.map(({ id, sections = [] }) => ({
      ...(links[Number(id)] as (typeof links)[number]),
      points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]),
    })),
  };
}
