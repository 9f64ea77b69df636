#pragma once

#include <emscripten/bind.h>

#include "from_js.hpp"
#include "to_js.hpp"

namespace skewlab::js {

/// A call takes one object of named arguments.
using Call = val(const val& arguments);

/// Gives {value}, or {error: note} if the call throws. No C++ exception reaches JavaScript.
val guarded(Call* call, const val& arguments);

template <Call* call>
void expose(const char* name) {
  emscripten::function(name, +[](const val& arguments) { return guarded(call, arguments); });
}

}  // namespace skewlab::js
