# From version 22, clang-tidy skips system headers, and so Eigen. Emscripten ties the toolchain to 21.
name: skewlab-linter
channels:
  - conda-forge
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0
