#pragma once

#include "wasm/methods.hpp"

namespace id3::wasm {

void bindRefusal(Methods& methods);
void bindTable(Methods& methods);
void bindMeasure(Methods& methods);

} // namespace id3::wasm
