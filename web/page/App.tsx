import { words } from "../state/language.ts";
import { Tabs } from "./controls/Tabs.tsx";
import { Header } from "./header/Header.tsx";
import { openPanel, panels } from "./parts.ts";
import { TablePanel } from "./table/TablePanel.tsx";

function Panels() {
  const names = Object.keys(panels) as (keyof typeof panels)[];
  const { Content } = panels[openPanel.value];
  return (
    <Tabs
      label={words.value.page.panels}
      tabs={names.map((value) => ({ value, label: panels[value].title(words.value) }))}
      value={openPanel.value}
      onChange={(name) => {
        openPanel.value = name;
      }}
    >
      <Content />
    </Tabs>
  );
}

export function App() {
  return (
    <>
      <Header />
      <main class="workspace">
        <section class="table-region" aria-label={words.value.page.table}>
          <TablePanel />
        </section>
        <div class="solution-region">
          <Panels />
        </div>
      </main>
    </>
  );
}
