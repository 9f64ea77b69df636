file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE skewlab::core)
# Converting is not where the time goes, and students download this.
target_compile_options(engine PRIVATE -Oz -flto)
skewlab_precompile(engine <emscripten/bind.h>)
set_target_properties(engine PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The caller instantiates the module, so the glue needs nothing that is particular to a browser or to Node.
target_link_options(engine PRIVATE
  -lembind -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -Oz -flto)
