import "./rows.css";
import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { TableNote } from "../../../wasm/lab.ts";
import { sourceOfClipboard } from "../../input/clipboard.ts";
import { gridText } from "../../input/grid.ts";
import type { Source } from "../../input/load.ts";
import { describeNote, isWarning } from "../../input/notes.ts";
import { words } from "../../state/language.ts";
import { Banner } from "../controls/Banner.tsx";
import { Button } from "../controls/Button.tsx";
import { Field } from "../controls/fields.tsx";

const MOST_NOTES = 4;

/** Rows to put to the tree: the text in the box, or else a file. */
export interface Entered {
  text: string;
  file?: File;
  source?: Source;
}

const typed = (text: string): Entered => ({ text, source: text.trim() ? { text } : undefined });

/** The warnings first, and all in one banner. */
function Notes({ notes }: { notes: TableNote[] }) {
  const warnings = notes.filter(isWarning);
  const listed = [...warnings, ...notes.filter((note) => !isWarning(note))].slice(0, MOST_NOTES);
  return (
    <Banner tone={warnings.length > 0 ? "warning" : "info"}>
      {listed.map((note, index) => (
        <p key={index}>{describeNote(note, words.value)}</p>
      ))}
      {notes.length > MOST_NOTES && (
        <p>{words.value.predict.moreNotes(notes.length - MOST_NOTES)}</p>
      )}
    </Banner>
  );
}

interface Props {
  label: string;
  entered: Signal<Entered>;
  notes?: TableNote[];
}

export function RowsInput({ label, entered, notes = [] }: Props) {
  const say = words.value.predict;
  const picker = useRef<HTMLInputElement>(null);
  const take = (file?: File) => {
    if (file) entered.value = { text: "", file, source: { file } };
  };
  const onPaste = (event: ClipboardEvent) => {
    const flavour = (type: string) => event.clipboardData?.getData(type) ?? "";
    const source = sourceOfClipboard(flavour("text/plain"), flavour("text/html"));
    if (!("cells" in source)) return;
    event.preventDefault();
    entered.value = typed(gridText(source.cells));
  };
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    take(file);
  };
  const clear = () => {
    entered.value = typed("");
  };
  return (
    <div class="rows-input stack">
      <Field label={label}>
        <textarea
          class="input"
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          value={entered.value.text}
          onPaste={onPaste}
          onDrop={onDrop}
          onInput={({ currentTarget }) => {
            entered.value = typed(currentTarget.value);
          }}
        />
      </Field>
      <p class="hint">
        {say.pasteHint}{" "}
        <Button variant="link" onClick={() => picker.current?.click()}>
          {say.openFile}
        </Button>
      </p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {entered.value.file && <Banner onDismiss={clear}>{entered.value.file.name}</Banner>}
      {notes.length > 0 && <Notes notes={notes} />}
    </div>
  );
}
