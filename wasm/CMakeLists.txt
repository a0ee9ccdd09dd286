file(GLOB_RECURSE BINDING_SOURCES CONFIGURE_DEPENDS *.cpp)
add_executable(id3 ${BINDING_SOURCES})
target_link_libraries(id3 PRIVATE id3_core embind)
# The bindings are cold code, and the first load has a size budget.
target_compile_options(id3 PRIVATE -Oz)
target_link_options(id3 PRIVATE
  -msimd128 -mbulk-memory -fwasm-exceptions --no-entry
  -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  # Node runs the same glue: its caller passes the module's bytes in.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=256KB
  # An engine optimises a function only between calls, so one that is merged into its only caller
  # could run unoptimised for a whole table.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
  "SHELL:--emit-tsd id3.d.ts")
set_target_properties(id3 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# --emit-tsd runs the first tsc on PATH with a flag that TypeScript 7 lacks: use Emscripten's own.
set_property(TARGET id3 PROPERTY CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env
             --modify "PATH=path_list_prepend:${EMSCRIPTEN_ROOT_PATH}/node_modules/.bin")
