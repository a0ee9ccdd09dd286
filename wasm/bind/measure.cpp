#include "core/measure/entropy.hpp"
#include "wasm/bind/areas.hpp"

namespace id3::wasm {
namespace {

double entropyOf(Lab& /*lab*/, const std::vector<double>& counts) {
  return entropy(counts);
}

} // namespace

void bindMeasure(Methods& methods) {
  methods.add<entropyOf>("entropy(counts)");
}

} // namespace id3::wasm
