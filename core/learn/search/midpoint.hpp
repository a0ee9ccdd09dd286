#pragma once

namespace id3 {

/// Halfway between two numbers as a person would write it: 17.15 for 12.5 and 21.8, and not
/// 17.149999999999999. It is always at least `below` and less than `above`.
double midpoint(double below, double above);

} // namespace id3
