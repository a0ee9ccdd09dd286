import { words } from "../../state/language.ts";
import {
  canRedo,
  canUndo,
  redo,
  tableFailure,
  tableInfo,
  tableVersion,
} from "../../state/table.ts";
import { openFiles, takeBack } from "../../state/tableInput.ts";
import { Button } from "../controls/Button.tsx";
import { lazy } from "../controls/lazy.tsx";
import { Popover } from "../controls/Popover.tsx";

const TableMenu = lazy(async () => (await import("./TableMenu.tsx")).TableMenu);

export const pickFiles = () => document.getElementById("table-files")?.click();

function onPicked({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
  openFiles([...(picker.files ?? [])]);
  // Or the same file, once mended, could not be picked again.
  picker.value = "";
}

export function Toolbar() {
  const { table: say, page } = words.value;
  const hasRefusedText = Boolean(tableFailure.value?.typed);
  return (
    <div class="table-toolbar">
      <h2>{tableVersion.value?.name ?? page.table}</h2>
      <input id="table-files" type="file" multiple hidden onChange={onPicked} />
      <Button variant="quiet" icon="open" onClick={pickFiles}>
        {say.open}
      </Button>
      <Button
        variant="quiet"
        icon="undo"
        label={say.undo}
        aria-disabled={!canUndo.value && !hasRefusedText}
        onClick={takeBack}
      />
      <Button
        variant="quiet"
        icon="redo"
        label={say.redo}
        aria-disabled={!canRedo.value}
        onClick={redo}
      />
      <Popover icon="more" label={say.menu}>
        {tableInfo.value && <TableMenu info={tableInfo.value} />}
      </Popover>
    </div>
  );
}
