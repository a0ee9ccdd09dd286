#pragma once

#include <span>
#include <vector>

namespace id3 {

/// I(p) = −log₂ p: the surprise, in bits, of an outcome of probability p.
double selfInformation(double probability);

/// H = −Σ p log₂ p over the classes' shares, in bits, with 0·log 0 = 0.
double entropy(std::span<const double> classCounts);

/// H(D|A) = Σ |Dᵥ|/|D| · H(Dᵥ), from the class counts of each branch.
double conditionalEntropy(std::span<const std::vector<double>> branches);

/// Gain(D, A) = H(D) − H(D|A): the mutual information of the attribute and the class.
double informationGain(std::span<const std::vector<double>> branches);

} // namespace id3
