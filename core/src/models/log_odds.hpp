#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

Vector probabilityFromLogOdds(Vector logOdds);

}  // namespace skewlab
