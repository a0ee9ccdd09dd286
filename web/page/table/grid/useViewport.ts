import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The scroll position and inner size of an element, and the size of its type. */
export function useViewport(ref: RefObject<HTMLElement | null>) {
  const [view, setView] = useState({ top: 0, left: 0, width: 0, height: 0, em: 13 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () =>
      setView({
        top: element.scrollTop,
        left: element.scrollLeft,
        width: element.clientWidth,
        height: element.clientHeight,
        em: Number.parseFloat(getComputedStyle(element).fontSize),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  return view;
}

export type Viewport = ReturnType<typeof useViewport>;
