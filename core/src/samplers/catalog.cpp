#include <skewlab/samplers/samplers.hpp>
#include <utility>

namespace skewlab {

// Each is defined in the file of its name.
SamplerFunction randomOver, smote, borderlineSmote, adasyn, clusterOver, randomUnder, nearmiss, tomek, enn,
    cnn, oss;

Parameter ratioParameter() {
  return number("ratio", 1, {0.001, 100}, {0.05, 1, 0.05});
}

const std::vector<Entry<SamplerFunction>>& samplers() {
  static const Parameter ratio = ratioParameter();
  static const Parameter variant = advanced(choice("variant", {1, 2}));
  static const Parameter clean = choice("clean", {"majority", "both"});
  static const std::vector<Entry<SamplerFunction>> entries{
      {"random-over", randomOver, {ratio}},
      {"smote", smote, {neighborCount("k", 5), ratio}},
      {"borderline-smote", borderlineSmote, {neighborCount("m", 10), neighborCount("k", 5), ratio, variant}},
      {"adasyn", adasyn, {neighborCount("k", 5), ratio}},
      {"cluster-over",
       clusterOver,
       {integer("majorityClusters", 3, {1, 100}, {1, 10, 1}),
        integer("minorityClusters", 2, {1, 100}, {1, 10, 1})}},
      {"random-under", randomUnder, {ratio}},
      {"nearmiss", nearmiss, {neighborCount("k", 3), ratio, variant}},
      {"tomek", tomek, {clean}},
      {"enn", enn, {neighborCount("k", 3), clean}},
      {"cnn", cnn, {}},
      {"oss", oss, {}},
  };
  return entries;
}

Sampler chooseSampler(Options options) {
  return choose(samplers(), "method", "smote", std::move(options));
}

}  // namespace skewlab
