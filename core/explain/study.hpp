#pragma once

#include "core/learn/options.hpp"
#include "core/learn/override.hpp"
#include "core/table/table.hpp"

namespace id3 {

class Study {
public:
  Study(const Table& table, const Options& options, const std::vector<Override>& overrides,
        const Table* validation);
};

} // namespace id3
