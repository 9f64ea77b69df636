find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE cold CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*.cpp)
# Students download the WebAssembly, so there only the files with inner loops are compiled for speed.
set(hot ${cold})
list(FILTER hot INCLUDE REGEX
  "src/(neighbors/|models/|metrics/(curves|ranking|decision)|samplers/(resample|planning|interpolation)|data/(checks|dataset|encoder|one_hot|scaler|population|portable_math|random|sorting))")
list(FILTER hot EXCLUDE REGEX "catalog|worksheet|majority|on_levels")
list(REMOVE_ITEM cold ${hot})

add_library(skewlab_hot OBJECT ${hot})
add_library(skewlab_core STATIC $<TARGET_OBJECTS:skewlab_hot> ${cold})
add_library(skewlab::core ALIAS skewlab_core)

foreach(target skewlab_hot skewlab_core)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  target_link_libraries(${target} PUBLIC Eigen3::Eigen)
  # A fused multiply-add rounds differently, and one seed must give the same rows everywhere.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  skewlab_precompile(${target})
endforeach()
if(EMSCRIPTEN)
  target_compile_options(skewlab_hot PRIVATE -O2 -fno-unroll-loops -flto)
  target_compile_options(skewlab_core PRIVATE -Oz -flto)
endif()

set_target_properties(skewlab_core PROPERTIES EXPORT_NAME core)
install(TARGETS skewlab_core EXPORT skewlab-targets)
install(DIRECTORY include/ DESTINATION include)
install(EXPORT skewlab-targets NAMESPACE skewlab:: DESTINATION lib/cmake/skewlab)
install(FILES skewlab-config.cmake DESTINATION lib/cmake/skewlab)
