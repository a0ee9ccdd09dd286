#include "core/table/limits.hpp"

#include "core/refusal.hpp"

namespace id3 {

void checkWholeSize(std::size_t bytes) {
  if (bytes > maxWholeBytes) {
    throw Refusal{RefusalCode::formTooLarge, {std::to_string(maxWholeBytes >> 20U)}};
  }
}

void checkShape(std::size_t rows, std::size_t columns) {
  if (rows > maxRows) {
    throw Refusal{RefusalCode::tooManyRows, {std::to_string(maxRows)}};
  }
  if (columns > maxColumns) {
    throw Refusal{RefusalCode::tooManyColumns, {std::to_string(maxColumns)}};
  }
  if (std::uint64_t{rows} * columns > maxCells) {
    throw Refusal{RefusalCode::tooManyCells, {std::to_string(maxCells)}};
  }
}

} // namespace id3
