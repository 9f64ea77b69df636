find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(skewlab_core STATIC ${sources})
add_library(skewlab::core ALIAS skewlab_core)

target_compile_features(skewlab_core PUBLIC cxx_std_20)
target_include_directories(skewlab_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(skewlab_core PUBLIC Eigen3::Eigen)
# A fused multiply-add rounds differently, and one seed must give the same rows everywhere.
target_compile_options(skewlab_core PUBLIC -ffp-contract=off)
target_precompile_headers(skewlab_core PRIVATE <Eigen/Core> <algorithm> <map> <memory> <span> <variant>)
