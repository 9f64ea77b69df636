# Emscripten's package pins binaryen 117, which cannot finish an optimised link. This one can.
name: skewlab-binaryen
channels:
  - conda-forge
dependencies:
  - binaryen=121
