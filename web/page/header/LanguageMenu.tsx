import { isLanguage, languageNames } from "../../locales/index.ts";
import { chooseLanguage, language } from "../../state/language.ts";
import { MenuItem } from "../controls/Popover.tsx";

export function LanguageMenu() {
  return Object.keys(languageNames)
    .filter(isLanguage)
    .map((tag) => (
      <MenuItem
        key={tag}
        lang={tag}
        isCurrent={tag === language.value}
        onSelect={() => chooseLanguage(tag)}
      >
        {languageNames[tag]}
      </MenuItem>
    ));
}
