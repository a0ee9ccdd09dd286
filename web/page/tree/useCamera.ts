import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout } from "../../drawing/layout.ts";
import {
  type Camera,
  closeUp,
  fitted,
  keptInFrame,
  panned,
  SMALLEST_LEGIBLE_SCALE,
  showing,
  zoomed,
} from "./camera.ts";
import { listenToGestures } from "./gestures.ts";

/** The camera of a drawing: it fits the frame by itself until the reader moves it. */
export function useCamera(
  layout: ReadonlySignal<Layout | undefined>,
  largest: ReadonlySignal<number>,
) {
  const frameRef = useRef<HTMLDivElement>(null);
  const frame = useSignal({ width: 1, height: 1 });
  const moved = useSignal<Camera>();
  const isMovedByHand = useRef(false);
  const camera = useComputed(
    () =>
      moved.value ??
      (layout.value ? fitted(layout.value, frame.value, largest.value) : { x: 0, y: 0, scale: 1 }),
  );
  const isLegible = useComputed(() => camera.value.scale >= SMALLEST_LEGIBLE_SCALE);
  const whole = () => fitted(layout.peek() ?? frame.peek(), frame.peek(), largest.peek());
  const moveTo = (next: Camera, isByHand = true) => {
    isMovedByHand.current ||= isByHand;
    if (next !== camera.peek())
      moved.value = keptInFrame(next, layout.peek() ?? frame.peek(), frame.peek());
  };
  const middle = () => ({ x: frame.peek().width / 2, y: frame.peek().height / 2 });
  const controls = {
    pan: (dx: number, dy: number) => moveTo(panned(camera.peek(), dx, dy)),
    zoom: (factor: number, about = middle()) =>
      moveTo(zoomed(camera.peek(), factor, about, whole())),
    fit() {
      moved.value = undefined;
      isMovedByHand.current = false;
    },
    closeUp({ clientX, clientY }: MouseEvent) {
      const { left, top } = (frameRef.current as Element).getBoundingClientRect();
      moveTo(closeUp(camera.peek(), { x: clientX - left, y: clientY - top }));
    },
    show(key: string | undefined) {
      const node = layout.peek()?.nodes.find((placed) => placed.node.key === key);
      if (node) moveTo(showing(camera.peek(), node, frame.peek()), false);
    },
    /** Runs a change of the layout, and keeps one node where it is on the screen. */
    async holding(key: string, change: () => unknown) {
      const locate = () => layout.peek()?.nodes.find((placed) => placed.node.key === key);
      const [before, { x, y, scale }] = [locate(), camera.peek()];
      await change();
      const after = locate();
      const fitsByItself = !moved.peek() && isLegible.peek();
      if (!before || !after || fitsByItself) return;
      moveTo({ x: x + scale * (before.x - after.x), y: y + scale * (before.y - after.y), scale });
    },
  };

  useLayoutEffect(() => {
    const element = frameRef.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const size = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
      if (!isMovedByHand.current || size.width !== frame.peek().width) controls.fit();
      frame.value = size;
    });
    observer.observe(element);
    const stopListening = listenToGestures(element, controls);
    return () => {
      observer.disconnect();
      stopListening();
    };
  }, []);
  const transform = useComputed(() => {
    const { x, y, scale } = camera.value;
    return `translate(${x} ${y}) scale(${scale})`;
  });
  return { frameRef, frame, transform, isLegible, ...controls };
}

export type CameraControls = ReturnType<typeof useCamera>;
