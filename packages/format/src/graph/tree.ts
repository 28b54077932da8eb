import { describePath } from '@planloom/core/internal';
import { flexible, type Line, prose, span } from '../text/line.js';
import { MARKS } from '../views/checklist.js';
import type { GraphNode, TodoGraph } from './todo-graph.js';

const NODE_MARKS: Record<GraphNode['status'], (typeof MARKS)['pending']> = {
  ...MARKS,
  open: MARKS.pending,
  missing: { mark: '[?]', tone: 'warning' },
};

/**
 * Each todo that nothing waits for, with its dependencies below it. A todo is expanded once. A branch deeper than
 * `maxDepth` goes on as a tree of its own, so that a long chain does not drift off the screen.
 */
export function graphTree({ nodes, chain }: TodoGraph, maxDepth = 12): Line[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const needed = new Set(nodes.flatMap((node) => node.dependencies));
  const onChain = new Set(chain);
  const drawn = new Set<GraphNode>();
  const continued = new Set<GraphNode>();
  const lines: Line[] = [];

  const draw = (node: GraphNode, branch: string, trunk: string, depth: number): void => {
    const isRepeat = drawn.has(node);
    const isTooDeep = !isRepeat && depth >= maxDepth && node.dependencies.length > 0;
    const { mark, tone } = NODE_MARKS[node.status];
    lines.push({
      spans: [
        span(branch, 'muted'),
        span(`${mark} `, tone),
        span(`#${node.id}${onChain.has(node.id) ? '*' : ''} `, onChain.has(node.id) ? 'heading' : 'muted'),
        isRepeat || isTooDeep ? span(isRepeat ? '(see above)' : '(see below)', 'muted') : flexible(node.subject),
      ],
    });
    if (isTooDeep) continued.add(node);
    if (isRepeat || isTooDeep) return;
    drawn.add(node);
    for (const [at, id] of node.dependencies.entries()) {
      const isLast = at === node.dependencies.length - 1;
      draw(byId.get(id) as GraphNode, trunk + (isLast ? '└ ' : '├ '), trunk + (isLast ? '  ' : '│ '), depth + 1);
    }
  };

  // The second pass over `nodes` reaches cycles, which have no top.
  for (const top of [...nodes.filter((node) => !needed.has(node.id)), ...nodes]) {
    continued.add(top);
    for (const node of continued) if (!drawn.has(node)) draw(node, '', '', 0);
    continued.clear();
  }
  const legend = prose('[ ] open  [!] blocked  [>] in progress  [x] completed', 'muted');
  const longest = chain.length > 0 ? [prose(`* Longest open chain: ${describePath(chain.map((id) => `#${id}`))}`)] : [];
  return [...lines, prose(''), legend, ...longest];
}
