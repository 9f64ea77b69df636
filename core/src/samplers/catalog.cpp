#include <skewlab/samplers/samplers.hpp>
#include <utility>

namespace skewlab {

// Each is defined in the file of its name.
SamplerFunction randomOver, randomUnder, smote, borderlineSmote;

const std::vector<Entry<SamplerFunction>>& samplers() {
  static const Parameter ratio = number("ratio", 1, {0.001, 100}, {0.05, 1, 0.05});
  static const std::vector<Entry<SamplerFunction>> entries{
      {"random-over", randomOver, {ratio}},
      {"smote", smote, {neighborCount("k", 5), ratio}},
      {"borderline-smote",
       borderlineSmote,
       {neighborCount("m", 10), neighborCount("k", 5), ratio, advanced(choice("variant", {1, 2}))}},
      {"random-under", randomUnder, {ratio}},
  };
  return entries;
}

Sampler chooseSampler(Options options) {
  return choose(samplers(), "method", "smote", std::move(options));
}

}  // namespace skewlab
