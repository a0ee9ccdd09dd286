#include "core/measure/entropy.hpp"

#include <catch2/catch_test_macros.hpp>

#include <array>

TEST_CASE("A class with no rows adds nothing to the entropy") {
  CHECK(id3::entropy(std::array{2.0, 2.0, 0.0}) == 1.0);
}
