cmake_minimum_required(VERSION 3.24)
project(skewlab VERSION 0.1.0 LANGUAGES CXX)

option(SKEWLAB_TESTS "Build the core's tests" ${PROJECT_IS_TOP_LEVEL})
option(SKEWLAB_SANITIZE "Check for memory errors and undefined behaviour" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  # Emscripten maps SSE to WebAssembly SIMD.
  add_compile_options(-fwasm-exceptions -msimd128 -msse4.1 -fpch-instantiate-templates)
  # The compiler vectorises Eigen's plain loops, in far less code than Eigen's own kernels take.
  add_compile_definitions(EIGEN_DONT_VECTORIZE EIGEN_MAX_ALIGN_BYTES=0)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
if(SKEWLAB_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Precompiles the headers that nearly every file needs, and any others given.
function(skewlab_precompile target)
  target_precompile_headers(${target} PRIVATE
    <Eigen/Core> <algorithm> <map> <memory> <numeric> <optional> <span> <variant> ${ARGN})
endfunction()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
endif()
if(SKEWLAB_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
