// Panning and zooming, by mouse, wheel, fingers and keys.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

type Point = { x: number; y: number };
type View = Point & { scale: number };

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Below this scale the words cannot be read, so a large graph starts cut, and only Fit shows all of it. */
const READABLE = 0.6;

export interface Viewport {
  view: View;
  zoom(by: number): void;
  fit(): void;
  centre(point: Point): void;
  onKeyDown(event: KeyboardEvent): void;
  handlers: JSX.SVGAttributes<SVGSVGElement>;
}

/** It fits the drawing to the window, as either changes, until the person moves it. */
export function useViewport(width: number, height: number, start: Point): Viewport {
  const [moved, setMoved] = useState<View | 'whole'>();
  const [, redraw] = useState({});
  useEffect(() => {
    const onResize = (): void => redraw({});
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, []);
  const [room, tall] = [innerWidth - (innerWidth > 700 ? 48 : 24), innerHeight - 190];
  const scale = Math.max(moved === 'whole' ? 0.01 : READABLE, Math.min(1.1, room / width, tall / height));
  const along = (space: number, size: number, at: number): number =>
    size * scale <= space
      ? (space - size * scale) / 2
      : Math.min(0, Math.max(space - size * scale, space / 2 - at * scale));
  const view =
    typeof moved === 'object' ? moved : { scale, x: along(room, width, start.x), y: along(tall, height, start.y) };
  const change = (next: (now: View) => View): void => setMoved((now) => next(typeof now === 'object' ? now : view));
  const zoom = (by: number, { x, y }: Point = { x: room / 2, y: tall / 2 }): void =>
    change((now) => {
      const next = Math.min(3, Math.max(0.01, now.scale * by));
      return { scale: next, x: x - ((x - now.x) * next) / now.scale, y: y - ((y - now.y) * next) / now.scale };
    });
  const pan = (x: number, y: number): void => change((now) => ({ ...now, x: now.x + x, y: now.y + y }));
  const onKeyDown = (event: KeyboardEvent): void => {
    const [x, y] = PANS[event.key] ?? [];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    pan(x * 60, y * 60);
  };
  const gesture = useRef({ pointers: new Map<number, Point>(), distance: 0 }).current;
  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const lift = ({ pointerId }: PointerEvent): unknown => gesture.pointers.delete(pointerId);

  return {
    view,
    zoom,
    onKeyDown,
    fit: () => setMoved('whole'),
    centre: ({ x, y }) => change((now) => ({ ...now, x: room / 2 - x * now.scale, y: tall / 2 - y * now.scale })),
    handlers: {
      onKeyDown,
      onWheel(event) {
        event.preventDefault();
        zoom(Math.exp(-event.deltaY / 500), pointOf(event));
      },
      onPointerDown(event) {
        gesture.distance = 0;
        gesture.pointers.set(event.pointerId, pointOf(event));
      },
      onPointerMove(event) {
        const [from, to] = [gesture.pointers.get(event.pointerId), pointOf(event)];
        if (!from) return;
        const [other] = [...gesture.pointers.values()].filter((point) => point !== from);
        const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) || 1;
        gesture.pointers.set(event.pointerId, to);
        gesture.distance += apart(from, to);
        if (other) zoom(apart(to, other) / apart(from, other), other);
        else pan(to.x - from.x, to.y - from.y);
      },
      onPointerUp: lift,
      onPointerCancel: lift,
      onPointerLeave: lift,
      onClick: (event) => event.detail > 0 && gesture.distance > 4 && event.preventDefault(),
    },
  };
}
