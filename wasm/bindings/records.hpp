#pragma once

#include <skewlab/samplers/resample.hpp>

#include "to_js.hpp"

namespace skewlab::js {

SKEWLAB_CONVERTS(std::vector<Mark>);
SKEWLAB_CONVERTS(std::vector<Child>);
SKEWLAB_CONVERTS(Step);

}  // namespace skewlab::js
