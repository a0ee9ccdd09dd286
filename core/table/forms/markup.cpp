#include "core/table/forms/markup.hpp"

#include "core/table/text.hpp"

namespace id3 {

char32_t accented(char32_t letter, char accent) {
  constexpr char32_t first = U'À';
  constexpr std::string_view letters = "AAAAAA CEEEEIIII NOOOOO  UUUUY";
  constexpr std::string_view accents = R"(`'^~"r c`'^"`'^" ~`'^~"  `'^"')";
  const char32_t toLower = isLower(letter) ? 'a' - 'A' : 0;
  for (char32_t at = 0; at < letters.size(); ++at) {
    if (static_cast<char32_t>(letters[at]) + toLower == letter && accents[at] == accent) {
      return first + at + toLower;
    }
  }
  return letter;
}

void appendReference(std::string& cell, std::string_view& text) {
  constexpr std::size_t longest = 10;
  std::string_view rest = text.substr(0, longest);
  std::string_view name = takeUntil(rest, ";");
  if (rest.empty() || name.empty()) {
    cell += '&';
    return;
  }
  const std::size_t length = name.size() + 1;
  const auto named =
      lookUp(name, "lt < gt > amp & quot \" apos ' nbsp \u00A0 ensp \u00A0 emsp \u00A0 le ≤ ge ≥ "
                   "hellip … ndash – mdash — minus − times × deg ° euro € szlig ß rsquo ’");
  const auto accent =
      lookUp(name.substr(1), "grave ` acute ' circ ^ tilde ~ uml \" ring r cedil c");
  const unsigned base = takePrefix(name, "#x") ? 16 : takePrefix(name, "#") ? 10 : 0;
  if (named) {
    cell += *named;
  } else if (accent && base == 0) {
    appendCharacter(cell, accented(takeCharacter(name), accent->front()));
  } else if (const auto code = takeCount(name, base)) {
    appendCharacter(cell, static_cast<char32_t>(*code));
  } else {
    cell += '&';
    return;
  }
  text.remove_prefix(length);
}

} // namespace id3
