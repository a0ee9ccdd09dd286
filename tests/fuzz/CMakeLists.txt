# The tests run each parser briefly and blindly. For a real search, tools/fuzz.mjs sets ID3_FUZZ,
# which builds the table's sources again with the coverage that guides libFuzzer.

add_executable(reader_fuzzer reader_fuzzer.cpp)
target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(reader_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(ID3_FUZZ)
  list(FILTER CORE_SOURCES INCLUDE REGEX "/core/table/")
  target_sources(reader_fuzzer PRIVATE ${CORE_SOURCES})
  target_include_directories(reader_fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(reader_fuzzer SYSTEM PRIVATE ${FAST_FLOAT_DIR})
  target_compile_options(reader_fuzzer PRIVATE -O1)
  target_compile_definitions(reader_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
else()
  target_link_libraries(reader_fuzzer PRIVATE id3_core)
endif()
