#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

inline Vector probabilityFromLogOdds(const Vector& logOdds) {
  return 1 / (1 + (-logOdds).exp());
}

}  // namespace skewlab
