# From version 22, clang-tidy skips system headers, and so Eigen. Emscripten ties the toolchain to 21.
name: skewlab-linter
channels:
  - conda-forge
dependencies:
  - clang-tools=22.1.0
  # For the built-in headers, and to precompile Eigen for clang-tidy.
  - clang-22=22.1.0
