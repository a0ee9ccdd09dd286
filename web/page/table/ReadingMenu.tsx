import { useEffect, useState } from "preact/hooks";
import type { LoadedTable, ReadOptions, Separator } from "../../input/load.ts";
import { words } from "../../state/language.ts";
import { type Input, tableVersion } from "../../state/table.ts";
import { readAgain, readingOf } from "../../state/tableInput.ts";
import { tables } from "../../worker/client.ts";
import { Checkbox } from "../controls/fields.tsx";
import { MenuItem } from "../controls/Popover.tsx";
import { Encodings } from "./Encodings.tsx";

const FORMS_THAT_DECLARE_NAMES = ["arff", "c45", "orange"];

interface Props {
  input: Partial<Input>;
  /** Absent if the input was refused. */
  found?: LoadedTable;
}

interface ChoicesProps<Value> {
  title: string;
  options: [Value, string][];
  current: Value | undefined;
  onSelect: (value: Value) => void;
}

function Choices<Value>({ title, options, current, onSelect }: ChoicesProps<Value>) {
  return (
    <>
      <p class="eyebrow">{title}</p>
      <div class="menu-pairs">
        {options.map(([value, label]) => (
          <MenuItem key={label} isCurrent={value === current} onSelect={() => onSelect(value)}>
            {label}
          </MenuItem>
        ))}
      </div>
    </>
  );
}

function useSheets(file: Blob | undefined, found: LoadedTable | undefined) {
  const [sheets, setSheets] = useState<string[]>();
  useEffect(() => {
    const isWorkbook = file instanceof File && /\.xls[xm]$/i.test(file.name);
    if (!found && isWorkbook) tables.sheetsOf(file).then(setSheets, () => {});
  }, [file]);
  return found ? found.sheets : sheets;
}

/** Every guess about the text itself. Those about a column are in that column's menu. */
export function ReadingMenu({ input, found }: Props) {
  const { reading, table: say } = words.value;
  const { source, options } = readingOf(input) ?? {};
  const file = source && "file" in source ? source.file : undefined;
  const sheets = useSheets(file, found);
  const now = found ?? options ?? {};
  const change = (changes: ReadOptions) => readAgain(input, changes);
  const isText = !sheets && source && !("cells" in source);
  const hasCellEdits = tableVersion.value?.edits.some(
    ([kind]) => kind !== "changeColumn" && kind !== "setValidation",
  );
  return (
    <>
      {found && hasCellEdits && <p class="menu-form hint">{say.rereadingDropsEdits}</p>}
      {!FORMS_THAT_DECLARE_NAMES.includes(found?.form ?? "") && (
        <div class="menu-form">
          <Checkbox checked={now.header ?? true} onChange={(header) => change({ header })}>
            {say.firstRowIsHeader}
          </Checkbox>
        </div>
      )}
      {sheets && (
        <Choices
          title={say.sheet}
          options={sheets.map((name) => [name, name])}
          current={now.sheet}
          onSelect={(sheet) => change({ sheet })}
        />
      )}
      {isText && (!found || found.separator) && (
        <Choices
          title={say.separator}
          options={Object.entries(reading.separators) as [Separator, string][]}
          current={now.separator}
          onSelect={(separator) => change({ separator })}
        />
      )}
      {isText && file instanceof File && (
        <Encodings
          file={file}
          current={now.encoding}
          onSelect={(encoding) => change({ encoding })}
        />
      )}
    </>
  );
}
