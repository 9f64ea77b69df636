#pragma once

#include <memory>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/data/random.hpp>
#include <skewlab/models/insides.hpp>

namespace skewlab {

/// The world that a model believes in.
struct Prior {
  /// The minority's share of the weight that it learned from, after any sampling of its own.
  double share = std::numeric_limits<double>::quiet_NaN();
  /// Its scores are shares of a boosted vote, which are not probabilities even in that world.
  bool ofVotes = false;
};

/// A trained classifier. It holds no reference to its training data.
class Model {
 public:
  virtual ~Model() = default;

  /// One score in [0, 1] for each row. Higher means more likely minority.
  virtual Vector score(const Matrix& x, Notes& notes) const = 0;
  /// For a matrix of one row.
  virtual Explanation explain(const Matrix& row) const = 0;
  virtual LearnedParameters learned() const { return {}; }

  const Prior& prior() const { return prior_; }
  /// For a learner that samples its rows. `fit` gives any other model the share of those it was handed.
  void setPrior(const Prior& prior) { prior_ = prior; }

 private:
  Prior prior_;
};

/// Checked rows to learn from, with the class weight already in `weights`.
struct Training {
  const Matrix& x;
  const Labels& y;
  Vector weights;
  /// The features are measurements, which a model of counts or categories has to convert.
  bool measured = false;
  /// Of `x`, for a model that reads categories.
  Levels levels;
  /// For any other, the rows from which `x` was made with one feature a level. Null without categories.
  const Dataset* coded = nullptr;
};

using LearnerFunction = std::unique_ptr<Model>(const Training& training, const Settings& settings,
                                               Random random, Notes& notes);
using Learner = Method<LearnerFunction>;

const std::vector<Entry<LearnerFunction>>& learners();
/// From options such as {model: "logistic", degree: 2}.
Learner chooseLearner(Options options);

/// Throws an Error for data that the learner cannot work on.
std::unique_ptr<Model> fit(const Dataset& data, const Learner& learner, const Random& random, Notes& notes);

/// As `fit`, for features that are measurements, whatever kind of feature the learner expects.
std::unique_ptr<Model> fitMeasurements(const Dataset& data, const Learner& learner, const Random& random,
                                       Notes& notes);

/// Fits on `train`, and scores the rows of `test`.
Vector fitAndScore(const Dataset& train, const Matrix& test, const Learner& learner, const Random& random,
                   Notes& notes);

}  // namespace skewlab
