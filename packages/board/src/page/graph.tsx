import dagre from '@dagrejs/dagre';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Graph } from '../messages.js';
import { Empty, STATES } from './parts.js';
import { type Live, useAnswer } from './server.js';

const [WIDTH, HEIGHT, MARGIN] = [196, 50, 24];
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

type Point = { x: number; y: number };
type Arrow = { from: string; to: string; isPart: boolean; path: string };

function curve([first, ...rest]: Point[]): string {
  const middle = (a: Point, b: Point = a): string => `${(a.x + b.x) / 2} ${(a.y + b.y) / 2}`;
  return `M${first?.x} ${first?.y}${rest.map((point, at) => `Q${point.x} ${point.y} ${middle(point, rest[at + 1])}`).join('')}`;
}

/** Arrows run in the order of work: from a dependency to what needs it, and from a part to its parent. */
function layOut({ nodes }: Graph): { places: Map<string, Point>; arrows: Arrow[]; width: number; height: number } {
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: 'LR',
    nodesep: 16,
    ranksep: 48,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  const name = (id: string): string => `#${id}`;
  for (const { id } of nodes) graph.setNode(name(id), { width: WIDTH, height: HEIGHT });
  const links = nodes
    .flatMap(({ id, dependencies, parent }) => [
      ...dependencies.map((from) => ({ from, to: id, isPart: false })),
      ...(parent ? [{ from: id, to: parent, isPart: true }] : []),
    ])
    .filter(({ from, to }) => graph.hasNode(name(from)) && graph.hasNode(name(to)));
  for (const { from, to } of links) graph.setEdge(name(from), name(to), {});
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    places: new Map(nodes.map(({ id }) => [id, graph.node(name(id)) as Point])),
    arrows: links.map((link) => ({ ...link, path: curve(graph.edge(name(link.from), name(link.to)).points) })),
  };
}

function Drawing({ graph, live }: { graph: Graph; live: Live }): JSX.Element {
  const shape = JSON.stringify(graph.nodes.map(({ id, dependencies, parent }) => [id, dependencies, parent]));
  const { places, arrows, width, height } = useMemo(() => layOut(graph), [shape]);
  const [room, tall] = [innerWidth - 48, innerHeight - 190];
  const fitted = (least: number): Point & { scale: number } => {
    const scale = Math.max(least, Math.min(1.1, room / width, tall / height));
    const centre = places.get(graph.around ?? graph.chain[0] ?? '');
    const along = (space: number, size: number, at = 0): number =>
      size * scale <= space
        ? (space - size * scale) / 2
        : Math.min(0, Math.max(space - size * scale, space / 2 - at * scale));
    return { scale, x: along(room, width, centre?.x), y: along(tall, height, centre?.y) };
  };
  const [view, setView] = useState(() => fitted(0.7));
  const dragged = useRef(0);
  const zoom = (by: number, x = room / 2, y = tall / 2): void =>
    setView((now) => {
      const scale = Math.min(3, Math.max(0.1, now.scale * by));
      return { scale, x: x - ((x - now.x) * scale) / now.scale, y: y - ((y - now.y) * scale) / now.scale };
    });
  const pan = (x: number, y: number): void => setView((now) => ({ ...now, x: now.x + x, y: now.y + y }));
  const panByKey = (event: KeyboardEvent): void => {
    const [x, y] = PANS[event.key] ?? [];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    pan(x * 60, y * 60);
  };
  const isOnChain = ({ from, to }: Arrow): boolean =>
    graph.chain.includes(from) && graph.chain[graph.chain.indexOf(from) + 1] === to;

  return (
    <>
      <div class="filters" role="toolbar" aria-label="View" onKeyDown={panByKey}>
        <button type="button" aria-label="Zoom in" onClick={() => zoom(1.25)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom(0.8)}>
          −
        </button>
        <button type="button" onClick={() => setView(fitted(0.1))}>
          Fit
        </button>
        <span class="muted">
          {graph.around && <>Around #{graph.around}; any todo's page leads to its own. </>}
          Thick arrows are the longest open chain, and dashed ones lead to a parent. Drag or use the arrow keys to move.
        </span>
      </div>
      <svg
        class="graph"
        aria-label="Dependencies"
        onWheel={(event) => {
          event.preventDefault();
          const box = event.currentTarget.getBoundingClientRect();
          zoom(Math.exp(-event.deltaY / 500), event.clientX - box.left, event.clientY - box.top);
        }}
        tabindex={0}
        onPointerDown={() => Object.assign(dragged, { current: 0 })}
        onPointerMove={({ buttons, movementX: x, movementY: y }) => {
          if (buttons !== 1) return;
          dragged.current += Math.hypot(x, y);
          pan(x, y);
        }}
        onClick={(event) => event.detail > 0 && dragged.current > 4 && event.preventDefault()}
        onKeyDown={panByKey}
      >
        <marker
          id="tip"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="9"
          markerHeight="9"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 8 4 0 8z" />
        </marker>
        <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>
          {arrows.map((arrow) => (
            <path
              key={`${arrow.from} ${arrow.to} ${arrow.isPart}`}
              class={`arrow${arrow.isPart ? ' part' : ''}${isOnChain(arrow) ? ' chain' : ''}`}
              d={arrow.path}
              marker-end="url(#tip)"
            />
          ))}
          {graph.nodes.map(({ id, subject }) => {
            const [{ x, y }, state] = [places.get(id) as Point, live.cards.get(id)?.state ?? 'blocked'];
            const reveal = (event: { currentTarget: Element }): unknown =>
              event.currentTarget.matches(':focus-visible') &&
              setView((now) => ({ ...now, x: room / 2 - x * now.scale, y: tall / 2 - y * now.scale }));
            return (
              <a
                key={id}
                href={`#/todo/${id}`}
                class={`node ${state}${id === graph.around || graph.chain.includes(id) ? ' chain' : ''}`}
                onFocus={reveal}
              >
                <title>{subject}</title>
                <rect x={x - WIDTH / 2} y={y - HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="8" />
                <text class="state" x={x - WIDTH / 2 + 12} y={y - 6}>
                  {STATES[state][1]} #{id} {STATES[state][0]}
                </text>
                <svg x={x - WIDTH / 2 + 12} y={y} width={WIDTH - 20} height="20" aria-hidden="true">
                  <text y="13">{subject.length > 26 ? `${subject.slice(0, 25)}…` : subject}</text>
                </svg>
              </a>
            );
          })}
        </g>
      </svg>
    </>
  );
}

export function GraphView({ id = '', live }: { id?: string | undefined; live: Live }): JSX.Element | null {
  const { value: graph, refusal } = useAnswer<Graph>(`graph?id=${id}`, live.version);
  if (!graph)
    return refusal ? (
      <Empty title={refusal.message}>
        <a href="#/graph">See the whole graph.</a>
      </Empty>
    ) : null;
  if (graph.nodes.length === 0)
    return (
      <Empty title="Nothing to draw yet">
        Add todos, and say what each depends on. The order of work then shows here.
      </Empty>
    );
  return <Drawing graph={graph} live={live} />;
}
