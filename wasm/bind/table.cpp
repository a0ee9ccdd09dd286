#include "wasm/bind/areas.hpp"

namespace id3::wasm {

void bindTable(Methods& /*methods*/) {
  enumeration<ColumnType>("categorical numeric");
  enumeration<ColumnRole>("attribute target ignored weight");
}

} // namespace id3::wasm
