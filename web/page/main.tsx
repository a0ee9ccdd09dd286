import "./styles/tokens.css";
import "./styles/base.css";
import "./controls/controls.css";
import "./styles/shell.css";
import { render } from "preact";
import { startLanguage } from "../state/language.ts";
import { App } from "./App.tsx";
import "./styles/presenting.css";

startLanguage().then(() => render(<App />, document.body));
