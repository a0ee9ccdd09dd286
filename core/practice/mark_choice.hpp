#pragma once

// A choice is judged by the rules alone, whatever an override has made of the node.

#include "core/explain/working.hpp"
#include "core/practice/reply.hpp"

namespace id3 {

Verdict markCut(const Candidate& candidate, const Trial& picked);

/// `picked` is null for an attribute that the node did not search.
Verdict markSplit(const NodeWorking& node, const Candidate* picked);

/// `label` is null in regression.
Verdict markLeaf(const NodeWorking& node, const std::string* label);

} // namespace id3
