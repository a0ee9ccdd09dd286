import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Turns true, for good, once the element comes near the window or the page is printed. */
export function useIsNear(ref: RefObject<Element | null>, initially = false): boolean {
  const [isNear, setNear] = useState(initially);
  useEffect(() => {
    if (isNear || !ref.current) return;
    const arrive = () => setNear(true);
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
      { rootMargin: "100% 0px" },
    );
    observer.observe(ref.current);
    addEventListener("beforeprint", arrive);
    return () => {
      observer.disconnect();
      removeEventListener("beforeprint", arrive);
    };
  }, [isNear]);
  return isNear;
}
