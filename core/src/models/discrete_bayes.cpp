#include <algorithm>
#include <cmath>
#include <skewlab/data/portable_math.hpp>
#include <skewlab/models/discrete_bayes.hpp>

namespace skewlab {
namespace {

/// Stands for log 0. It is finite, so that a count of 0 times it is 0.
constexpr double kImpossible = -1e200;

}  // namespace

void DiscreteBayes::checkValues(const char* name, const Matrix& x) const {
  if (settings_.kind == BayesKind::bernoulli) return;
  const bool isCount = settings_.kind == BayesKind::multinomial;
  const std::span values(x.data(), x.size());
  const auto bad = std::ranges::find_if(values, [&](double value) {
    return value < 0 || (!isCount && (value >= kMaxCategories || value != std::floor(value)));
  });
  if (bad == values.end()) return;
  const auto at = bad - values.begin();
  fail(isCount ? "negative-count" : "bad-category",
       isCount ? "{name} has {value} at row {row}, feature {feature}. Counts cannot be negative."
               : "{name} has {value} at row {row}, feature {feature}. Categories are whole numbers from 0 to "
                 "{limit}.",
       {{"name", name},
        {"value", *bad},
        {"row", at / x.cols()},
        {"feature", at % x.cols()},
        {"limit", kMaxCategories - 1}});
}

/// Calls visit(row, feature, evidence).
template <typename Visit>
void DiscreteBayes::forEachValue(const Matrix& x, Visit visit) const {
  const int rows = static_cast<int>(x.rows());
  const int features = static_cast<int>(x.cols());
  const int* const first = firstRows_.data();
  const auto each = [&](auto evidenceOf) {
    const double* value = x.data();
    for (int row = 0; row < rows; ++row) {
      for (int feature = 0; feature < features; ++feature) visit(row, feature, evidenceOf(feature, *value++));
    }
  };
  if (settings_.kind == BayesKind::multinomial) {
    each([](int feature, double value) { return Evidence{feature, value}; });
  } else if (settings_.kind == BayesKind::bernoulli) {
    each([&, binarize = settings_.binarize](int feature, double value) {
      return Evidence{first[feature] + static_cast<int>(value > binarize), 1};
    });
  } else {
    each([&](int feature, double value) {
      return Evidence{std::min(first[feature] + static_cast<int>(value), first[feature + 1] - 1), 1};
    });
  }
}

DiscreteBayes::DiscreteBayes(const Matrix& x, const Labels& classOf, const Vector& weights,
                             const BayesSettings& settings)
    : settings_(settings), firstRows_{0}, totals_(Vector::Zero(std::ranges::max(classOf) + 1)) {
  checkValues("train.x", x);
  const bool isCount = settings.kind == BayesKind::multinomial;
  for (int feature = 0; feature < x.cols(); ++feature) {
    const double last = settings.kind == BayesKind::categorical ? x.col(feature).maxCoeff() : 1;
    firstRows_.push_back(firstRows_.back() + (isCount ? 1 : static_cast<int>(last) + 2));
  }

  for (int row = 0; row < count(classOf); ++row) totals_[classOf[row]] += weights[row];
  counts_ = Matrix::Zero(firstRows_.back(), totals_.size());
  forEachValue(x, [&](int row, int /*feature*/, Evidence evidence) {
    counts_(evidence.row, classOf[row]) += weights[row] * evidence.times;
  });

  // A multinomial's features share one total. Otherwise each feature has its own.
  probabilities_ = counts_;
  const auto smooth = [&](int begin, int end, int outcomes) {
    for (int label = 0; label < totals_.size(); ++label) {
      double total = settings.alpha * outcomes;
      for (int row = begin; row < end; ++row) total += counts_(row, label);
      for (int row = begin; row < end; ++row) {
        probabilities_(row, label) = total > 0 ? (counts_(row, label) + settings.alpha) / total : 0;
      }
    }
  };
  if (isCount) smooth(0, firstRows_.back(), firstRows_.back());
  for (int feature = 0; !isCount && feature < x.cols(); ++feature) {
    smooth(firstRows_[feature], firstRows_[feature + 1], firstRows_[feature + 1] - firstRows_[feature] - 1);
  }
}

Matrix DiscreteBayes::posteriors(const Matrix& x, Notes& notes) const {
  checkValues("test.x", x);
  const auto logOf = [](double probability) { return probability > 0 ? std::log(probability) : kImpossible; };
  const int classes = static_cast<int>(totals_.size());
  const Vector prior = priors();

  std::vector<Vector> logs;
  Labels used(counts_.rows(), 0);
  for (int label = 0; label < classes; ++label) {
    const Vector table = probabilities_.col(label).unaryExpr(logOf);
    Vector& sums = logs.emplace_back(Vector::Constant(x.rows(), logOf(prior[label])));
    forEachValue(x, [&](int row, int /*feature*/, Evidence evidence) {
      sums[row] += evidence.times * table[evidence.row];
      used[evidence.row] = 1;
    });
  }
  for (int row = 0; settings_.kind == BayesKind::categorical && row < count(used); ++row) {
    if (used[row] == 0 || counts_.row(row).sum() > 0) continue;
    merge(notes, {{"unseen-category",
                   "Some rows have a category that training never saw. It counts as seen 0 times."}});
  }

  Vector greatest = logs.front();
  for (const Vector& sums : logs) greatest = greatest.max(sums);
  Vector total = Vector::Zero(x.rows());
  for (Vector& sums : logs) {
    sums -= greatest;
    portable::exponentiate(sums);
    // What is impossible gets exactly 0.
    for (double& share : sums) share = share > 1e-300 ? share : 0;
    total += sums;
  }
  Matrix result(x.rows(), classes);
  for (int label = 0; label < classes; ++label) result.col(label) = logs[label] / total;
  for (int row = 0; row < x.rows(); ++row) {
    if (greatest[row] > kImpossible * 1e-90) continue;
    result.row(row) = prior;
    if (notes.empty() || notes.back().code != "zero-probability") {
      merge(notes, {{"zero-probability",
                     "With alpha 0, some rows are impossible in every class, and get the priors."}});
    }
  }
  return result;
}

BayesWorking DiscreteBayes::workingFor(const Matrix& row, Notes& notes) const {
  BayesWorking working{Matrix(row.cols(), totals_.size()), priors(), posteriors(row, notes).row(0)};
  forEachValue(row, [&](int /*row*/, int feature, Evidence evidence) {
    for (int label = 0; label < totals_.size(); ++label) {
      working.factors(feature, label) = std::pow(probabilities_(evidence.row, label), evidence.times);
      working.products[label] *= working.factors(feature, label);
    }
  });
  return working;
}

}  // namespace skewlab
