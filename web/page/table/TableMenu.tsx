import type { TableInfo } from "../../../wasm/lab.ts";
import { words } from "../../state/language.ts";
import { type Edit, editTable } from "../../state/table.ts";
import { openInput } from "../../state/tableInput.ts";
import { withShownTable } from "../../state/tableVersions.ts";
import { tables } from "../../worker/client.ts";
import { Field, NumberInput } from "../controls/fields.tsx";
import { MenuItem } from "../controls/Popover.tsx";
import { cursor, HEADER, moveCursor } from "./grid/cursor.ts";
import { insertColumn } from "./grid/edits.ts";
import { saveAs } from "./saving.ts";

const EMPTY_GRID = { columnCount: 4, rowCount: 0 };
const MOST_ROWS_TO_SCROLL = 100;

async function startEmpty() {
  await openInput({ ...EMPTY_GRID });
  moveCursor({ row: HEADER, column: 0 });
}

function RowItems({ row }: { row: number }) {
  const say = words.value.table;
  const change = async (edit: Edit) => {
    if (await editTable([edit])) moveCursor({ ...cursor.peek(), row });
  };
  return (
    <>
      <MenuItem icon="plus" onSelect={() => change(["insertRows", row, [[]]])}>
        {say.insertRow(row + 1)}
      </MenuItem>
      <MenuItem icon="minus" onSelect={() => change(["deleteRows", [row]])}>
        {say.deleteRow(row + 1)}
      </MenuItem>
    </>
  );
}

export function TableMenu({ info: { rowCount, target } }: { info: TableInfo }) {
  const say = words.value.table;
  const { row, column } = cursor.value;
  return (
    <>
      {rowCount > 0 && <RowItems row={Math.max(0, Math.min(row, rowCount - 1))} />}
      <MenuItem icon="plus" onSelect={() => insertColumn(target)}>
        {say.addColumn}
      </MenuItem>
      <MenuItem icon="edit" onSelect={startEmpty}>
        {say.startEmpty}
      </MenuItem>
      <MenuItem icon="download" onSelect={() => saveAs("csv", withShownTable(tables.csv))}>
        {say.downloadCsv}
      </MenuItem>
      {rowCount > MOST_ROWS_TO_SCROLL && (
        <div class="menu-form">
          <Field label={say.goToRow}>
            <NumberInput
              value={undefined}
              min={1}
              max={rowCount}
              onChange={(number) => number && moveCursor({ row: number - 1, column })}
            />
          </Field>
        </div>
      )}
    </>
  );
}
