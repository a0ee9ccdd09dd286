#include "core/learn/search/split.hpp"

namespace id3 {

void TrialLog::add(const Test& test, const Sweep& sweep) {
  Entry& entry = entries.emplace_back();
  entry.test = test;
  entry.left.assign(sweep.left().begin(), sweep.left().end());
  entry.right.assign(sweep.right().begin(), sweep.right().end());
  entry.massAfter = sweep.mass();
}

} // namespace id3
