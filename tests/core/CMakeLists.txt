find_package(Catch2 3 REQUIRED)

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${TEST_SOURCES})
target_link_libraries(core_tests PRIVATE id3_core Catch2::Catch2WithMain)
target_compile_definitions(core_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
# A test names only the options that it is about.
target_compile_options(core_tests PRIVATE -Wno-missing-designated-field-initializers)
target_precompile_headers(core_tests PRIVATE <catch2/catch_test_macros.hpp>
                          <catch2/matchers/catch_matchers_floating_point.hpp>
                          <algorithm> <cmath> <map> <ranges> <span> <variant>)
set_target_properties(core_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME core COMMAND core_tests)
