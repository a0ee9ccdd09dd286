#pragma once

#include "core/explain/examination.hpp"
#include "core/explain/working.hpp"

namespace id3 {

/// Works out one attribute's split, from its branches to its score, but not the other splits tried.
Candidate explainCandidate(const Examination& exam, const Split& split, std::uint32_t limit);

/// Adds the thresholds or subsets that were tried, and a numeric attribute's sorted values.
void addTrials(const Examination& exam, const Split& split, const WorkingLimits& limits,
               Candidate& candidate);

} // namespace id3
