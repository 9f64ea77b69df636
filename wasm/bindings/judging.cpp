// The calls that judge a scene.
#include "expose.hpp"
#include "scenes.hpp"

namespace skewlab::js {
namespace {

val outcome(const val& arguments) {
  return toJs(outcomeOf(experiment(), sceneFrom(arguments["scene"])));
}

}  // namespace

EMSCRIPTEN_BINDINGS(judging) {
  expose<outcome>("outcome");
}

}  // namespace skewlab::js
