# The toolchain. `npm start` and `npm test` install it into a per-user cache folder.
name: skewlab
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - doctest=2.5.2
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
  - nodejs=24.16.0
  - python=3.13
