#include "wasm/bind/areas.hpp"

EMSCRIPTEN_BINDINGS(id3) {
  using namespace id3::wasm;
  Methods methods;
  // An area comes after those whose records it uses.
  bindRefusal(methods);
  bindTable(methods);
  bindTableChanges(methods);
  bindOptions(methods);
  bindMeasure(methods);
  bindTree(methods);
  bindWorking(methods);
  bindPruning(methods);
  bindCompare(methods);
  bindPredict(methods);
  bindUse(methods);
  bindEvaluate(methods);
  bindPractice(methods);
}
