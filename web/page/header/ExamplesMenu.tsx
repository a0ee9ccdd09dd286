import { EXAMPLES, type ExampleName } from "../../examples/catalogue.ts";
import { openExample, openedExample } from "../../state/example.ts";
import { words } from "../../state/language.ts";
import { MenuItem } from "../controls/Popover.tsx";

export function ExamplesMenu() {
  const { examples, menus } = words.value;
  const names = Object.keys(EXAMPLES) as ExampleName[];
  return (
    <div class="examples-menu">
      {Object.entries(menus.exampleGroups).map(([group, title]) => (
        <div key={group}>
          <p class="eyebrow">{title}</p>
          {names
            .filter((name) => EXAMPLES[name].group === group)
            .map((name) => (
              <MenuItem
                key={name}
                hint={examples[name].source}
                isCurrent={name === openedExample.value}
                onSelect={() => openExample(name)}
              >
                {examples[name].title}
              </MenuItem>
            ))}
        </div>
      ))}
    </div>
  );
}
