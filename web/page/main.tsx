import "./styles/tokens.css";
import "./styles/base.css";
import "./controls/controls.css";
import "./styles/shell.css";
import { render } from "preact";
import { isEmbedded } from "../project/address.ts";
import { startLanguage } from "../state/language.ts";
import { startProject, whenOpened } from "../state/project.ts";
import { keepForOffline } from "../state/update.ts";
import { startWorker } from "../worker/client.ts";
import { App } from "./App.tsx";
import { startPrintKey } from "./export/printKey.ts";
import "./styles/presenting.css";
import "./export/pageOnPaper.css";

startWorker();
startLanguage().then(async () => {
  startProject();
  startPrintKey();
  render(<App />, document.body);
  // Later, so that fetching the whole site does not hold up the first screen.
  await whenOpened();
  if (!isEmbedded) keepForOffline();
});
