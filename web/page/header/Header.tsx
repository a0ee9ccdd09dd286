import "./header.css";
import logo from "/icon.svg?url";
import { words } from "../../state/language.ts";
import { Popover } from "../controls/Popover.tsx";
import { headerActions } from "../parts.ts";

export function Header() {
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width={24} height={24} />
        ID3 Lab
      </h1>
      <div class="header-actions">
        {headerActions.map(({ icon, title, Content }) => (
          <Popover
            key={icon}
            icon={icon}
            text={title(words.value)}
            label={title(words.value)}
            compact
          >
            <Content />
          </Popover>
        ))}
      </div>
    </header>
  );
}
