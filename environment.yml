name: id3-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  # conda-forge's Emscripten 4.0.9 fails an -O3 link: its Binaryen is too old.
  - emscripten=3.1.58
  - catch2=3.16
  - fast_float=8.1
  - cmake>=3.28
  - ninja
  - nodejs=22
  - clang-tools=19
  - compiler-rt=19
