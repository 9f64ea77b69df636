#include "log_odds.hpp"

#include <skewlab/data/portable_math.hpp>

namespace skewlab {

Vector probabilityFromLogOdds(Vector logOdds) {
  logOdds = -logOdds;
  portable::exponentiate(logOdds);
  logOdds = 1 / (1 + logOdds);
  return logOdds;
}

}  // namespace skewlab
