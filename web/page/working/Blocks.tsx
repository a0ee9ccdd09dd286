import "./blocks.css";
import { useRef, useState } from "preact/hooks";
import type { Block, Section } from "../../solution/document.ts";
import { isPresenting } from "../../state/panel.ts";
import { Icon } from "../controls/Icon.tsx";
import { lazy } from "../controls/lazy.tsx";
import { BarsView } from "./BarsView.tsx";
import { FormulaView } from "./FormulaView.tsx";
import { IsInView, Maths } from "./Maths.tsx";
import { pointsAt } from "./pointing.ts";
import { RichText } from "./RichText.tsx";
import { TableView } from "./TableView.tsx";
import { useIsNear } from "./useIsNear.ts";

const PlotView = lazy(async () => (await import("./PlotView.tsx")).PlotView);

const HEADINGS = ["h2", "h3", "h4"] as const;

interface Place {
  /** How many sections enclose this. */
  depth: number;
  /** Whether it opens the document, and so is typeset before anyone scrolls. */
  isFirst: boolean;
}

function SectionView({ block, depth, isFirst }: { block: Section } & Place) {
  const ref = useRef<HTMLElement>(null);
  const isNear = useIsNear(ref, isFirst || isPresenting.value);
  const Heading = HEADINGS[depth] ?? "h5";
  // A slide has room for each result, and opens its working when asked.
  const isFoldable =
    isPresenting.value && (block.topic === "attribute" || block.topic === "impurity");
  const [isOpen, setOpen] = useState(false);
  const title = <RichText content={block.title} />;
  return (
    <IsInView.Provider value={isNear}>
      <section
        ref={ref}
        class={`section ${block.topic}`}
        data-node={block.focus?.node}
        {...pointsAt(block.focus)}
      >
        <div class="section-title">
          <Heading>
            {isFoldable ? (
              <button
                type="button"
                class="disclosure"
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
              >
                <Icon name={isOpen ? "chevronDown" : "next"} />
                {title}
              </button>
            ) : (
              title
            )}
          </Heading>
          {block.result && <Maths expr={block.result} />}
        </div>
        {(isOpen || !isFoldable) && (
          <BlockList blocks={block.blocks} depth={depth + 1} isFirst={isFirst} />
        )}
      </section>
    </IsInView.Provider>
  );
}

function BlockView({ block, ...place }: { block: Block } & Place) {
  switch (block.kind) {
    case "section":
      return <SectionView block={block} {...place} />;
    case "paragraph":
      return (
        <p class={block.tone}>
          <RichText content={block.content} />
        </p>
      );
    case "formula":
      return <FormulaView block={block} />;
    case "table":
      return <TableView block={block} />;
    case "bars":
      return <BarsView block={block} />;
    case "thresholdPlot":
      return <PlotView block={block} />;
  }
}

function BlockList({ blocks, depth, isFirst }: { blocks: Block[] } & Place) {
  return blocks.map((block, index) => (
    <BlockView key={index} block={block} depth={depth} isFirst={isFirst && index <= depth} />
  ));
}

/** Sets a solution document as a textbook would. `depth` lowers its headings from `h2`. */
export function Blocks({ blocks, depth = 0 }: { blocks: Block[]; depth?: number }) {
  return (
    <div class="document">
      <BlockList blocks={blocks} depth={depth} isFirst />
    </div>
  );
}
