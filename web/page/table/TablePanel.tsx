import "./table.css";
import { words } from "../../state/language.ts";
import { adoptVisit, endVisit, isVisiting, notKept } from "../../state/project.ts";
import { tableFailure, tableInfo } from "../../state/table.ts";
import { isMidTyping } from "../../state/tableInput.ts";
import { Banner } from "../controls/Banner.tsx";
import { Button } from "../controls/Button.tsx";
import { ExampleNote } from "../working/ExampleNote.tsx";
import { Facts } from "./Facts.tsx";
import { Failure } from "./Failure.tsx";
import { Grid } from "./grid/Grid.tsx";
import { Notes } from "./Notes.tsx";
import { PasteBox } from "./PasteBox.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { usePageInput } from "./usePageInput.ts";

function Visit() {
  const say = words.value.sharing;
  return (
    <Banner>
      {say.visiting}
      <div class="banner-actions">
        <Button variant="link" onClick={endVisit}>
          {say.backToOwn}
        </Button>
        <Button variant="link" onClick={adoptVisit}>
          {say.adopt}
        </Button>
      </div>
    </Banner>
  );
}

export function TablePanel() {
  const isDragging = usePageInput();
  const info = tableInfo.value;
  const { table, sharing } = words.value;
  return (
    <>
      {isVisiting.value && <Visit />}
      <Toolbar />
      <ExampleNote />
      <PasteBox />
      {tableFailure.value && !isMidTyping.value && <Failure {...tableFailure.value} />}
      {info && <Facts info={info} />}
      {notKept.value && <Banner>{sharing.notKept[notKept.value]}</Banner>}
      {info && <Notes info={info} />}
      {info && <Grid info={info} />}
      {isDragging && <div class="drop-target">{table.dropHere}</div>}
    </>
  );
}
