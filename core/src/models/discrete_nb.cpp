// Multinomial, Bernoulli and categorical naive Bayes as two-class models.
#include <skewlab/models/discrete_bayes.hpp>

#include "bayes_explanation.hpp"

namespace skewlab {
namespace {

constexpr int kBins = 8;

/// Turns measurements into counts, by shifting them to start at 0, or into categories, by binning them.
class Discretiser {
 public:
  Discretiser(const Training& training, BayesKind kind, Notes& notes)
      : binned_(kind == BayesKind::categorical) {
    if (!training.measured || kind == BayesKind::bernoulli) return;
    for (const auto& column : training.x.colwise()) spans_.emplace_back(column.minCoeff(), column.maxCoeff());
    notes.push_back(binned_
                        ? Note("binned", "Each feature was cut into {bins} equal bins.", {{"bins", kBins}})
                        : Note("shifted", "Each feature was shifted to start at 0."));
  }

  /// `x` itself if it needs no change, else `spare`.
  const Matrix& apply(const Matrix& x, Matrix& spare) const {
    if (spans_.empty()) return x;  // NOLINT(bugprone-return-const-ref-from-parameter)
    spare.resize(x.rows(), x.cols());
    for (int feature = 0; feature < x.cols(); ++feature) {
      const auto [least, greatest] = spans_[feature];
      const double binsPerUnit = greatest > least ? kBins / (greatest - least) : 0;
      for (int row = 0; row < x.rows(); ++row) {
        const double shifted = std::max(0.0, x(row, feature) - least);
        spare(row, feature) = binned_ ? std::min(std::floor(shifted * binsPerUnit), kBins - 1.0) : shifted;
      }
    }
    return spare;
  }

 private:
  bool binned_;
  std::vector<std::pair<double, double>> spans_;
};

class DiscreteNb final : public Model {
 public:
  DiscreteNb(const Training& training, const BayesSettings& settings, Notes& notes, Matrix spare = {})
      : discretiser_(training, settings.kind, notes),
        bayes_(discretiser_.apply(training.x, spare), training.y, training.weights, settings) {}

  Vector score(const Matrix& x, Notes& notes) const override {
    Matrix spare;
    return bayes_.posteriors(discretiser_.apply(x, spare), notes).col(kMinority);
  }

  Explanation explain(const Matrix& row) const override {
    Matrix spare;
    Notes ignored;
    return bayesExplanation(bayes_.priors(),
                            bayes_.workingFor(discretiser_.apply(row, spare), ignored).factors);
  }

 private:
  Discretiser discretiser_;
  DiscreteBayes bayes_;
};

}  // namespace

std::unique_ptr<Model> multinomialNb(const Training& training, const Settings& settings, Random /*random*/,
                                     Notes& notes) {
  return std::make_unique<DiscreteNb>(training,
                                      BayesSettings{BayesKind::multinomial, settings.number("alpha")}, notes);
}

std::unique_ptr<Model> bernoulliNb(const Training& training, const Settings& settings, Random /*random*/,
                                   Notes& notes) {
  const BayesSettings bayes{BayesKind::bernoulli, settings.number("alpha"), settings.number("binarize")};
  return std::make_unique<DiscreteNb>(training, bayes, notes);
}

std::unique_ptr<Model> categoricalNb(const Training& training, const Settings& settings, Random /*random*/,
                                     Notes& notes) {
  return std::make_unique<DiscreteNb>(training,
                                      BayesSettings{BayesKind::categorical, settings.number("alpha")}, notes);
}

}  // namespace skewlab
