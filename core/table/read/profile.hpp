#pragma once

#include "core/table/read/row.hpp"

namespace id3 {

/// What the cells of each column look like, in some rows of one width.
class Profile {
public:
  /// Of the rows that fit `width`, except copies of `excluded`.
  Profile(std::span<const Row> rows, std::size_t width, const Strings& excluded = {});

  [[nodiscard]] std::size_t rowCount() const { return rowCount_; }
  [[nodiscard]] bool isNumeric(std::size_t column) const;
  [[nodiscard]] bool isAllDistinct(std::size_t column) const;
  [[nodiscard]] bool has(std::size_t column, std::string_view text) const;
  /// A value of the column, or a number where it has numbers.
  [[nodiscard]] bool expects(std::size_t column, std::string_view text) const;

  /// The log odds that these cells are the columns' names rather than one more row.
  [[nodiscard]] double evidenceOfNames(const Strings& cells) const;
  /// Whether the columns expect none of the cells.
  [[nodiscard]] bool isForeign(const Strings& cells) const;

private:
  struct Seen {
    Dictionary texts;
    std::vector<std::size_t> counts;
    std::size_t cells = 0;
    std::size_t numbers = 0;
  };

  std::vector<Seen> columns_;
  std::size_t rowCount_ = 0;
};

} // namespace id3
