import type { Bars } from "../../solution/document.ts";
import { Icon } from "../controls/Icon.tsx";
import { pointsAt } from "./pointing.ts";
import { RichText } from "./RichText.tsx";

export function BarsView({ block }: { block: Bars }) {
  const percent = (value: number) => (value > 0 ? Math.min(value / block.scale, 1) * 100 : 0);
  return (
    <table class="bars">
      <caption>
        <RichText content={block.caption} />
      </caption>
      <tbody>
        {block.bars.map((bar, index) => (
          <tr key={index} class={bar.state} {...pointsAt(bar.focus)}>
            <th scope="row">
              <RichText content={bar.label} />
            </th>
            <td>
              <span class="bar-track">
                <span class="bar" style={{ width: `${percent(bar.value)}%` }} />
                <span class="bar-figure">
                  {bar.figure}
                  {bar.state === "chosen" && <Icon name="check" />}
                </span>
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
