#pragma once

namespace id3 {

/// The z that a standard normal variable exceeds with this probability, which is at most 0.5.
double normalDeviate(double probability);

/// C4.5's U: a pessimistic error rate for a leaf that gets `errors` of its `rows` wrong.
/// `deviate` is `normalDeviate(confidence)`.
double upperErrorRate(double errors, double rows, double confidence, double deviate);

} // namespace id3
