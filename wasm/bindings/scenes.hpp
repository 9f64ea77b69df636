#pragma once

#include <skewlab/experiment/results.hpp>

#include "to_js.hpp"

namespace skewlab::js {

/// The module's one experiment, whose cached stages all calls on scenes share.
Experiment& experiment();

SKEWLAB_CONVERTS(Confusion);
SKEWLAB_CONVERTS(RoundedConfusion);
SKEWLAB_CONVERTS(Curve);
SKEWLAB_CONVERTS(Outcome);

}  // namespace skewlab::js
