// The seven boosters, in one loop.
//   AdaBoost.M1 and M2   Freund and Schapire (1996), "Experiments with a New Boosting Algorithm"
//   AdaC1, AdaC2, AdaC3  Sun, Kamel, Wong and Wang (2007), "Cost-Sensitive Boosting for Classification
//                        of Imbalanced Data"
//   SMOTEBoost           Chawla, Lazarevic, Hall and Bowyer (2003)
//   RUSBoost             Seiffert, Khoshgoftaar, Van Hulse and Napolitano (2010)
//
// A row has weight D and cost C. With h the tree's probability of its true class, u = 2h - 1, which is
// +1 or -1 where trees answer yes or no. Let W be D, times C if the cost stands outside the exponent,
// and c be C if it stands inside, else 1. Then for every booster
//   the vote is        a = 1/2 ln[sum of W (1 + cu) / sum of W (1 - cu)]
//   the new weight is  W exp(-acu), normalised.
// Without costs, a is half of M1's and M2's ln(1/b), which changes no share of the vote.
#include <array>
#include <cmath>
#include <optional>
#include <skewlab/data/one_hot.hpp>
#include <skewlab/data/portable_math.hpp>
#include <skewlab/samplers/resample.hpp>
#include <utility>

#include "ensemble.hpp"
#include "tree.hpp"

namespace skewlab {
namespace {

struct Booster {
  bool usesProbabilities = false;
  bool costInside = false;
  bool costOutside = false;
  /// Runs before each round's tree.
  const char* sampler = nullptr;
};

constexpr int kMostDraws = 10;
/// A smaller vote is chance, give or take rounding.
constexpr double kLeastVote = 1e-12;
/// An error of 0 counts as this, which keeps the vote finite.
constexpr double kLeastError = 1e-10;

/// A tree with how it does. Rows of one class in one leaf share their u, so they are summed as a cell.
struct Attempt {
  Tree tree;
  /// The minority's share of the weight that it was grown on.
  double prior;
  /// For each row: 2 x its leaf + its label.
  Rows cellOf;
  // For each cell.
  Vector d;
  Vector u;
  Vector inside;
  Vector outside;

  double error() const { return (d * (1 - u)).sum() / 2; }
  double vote() const {
    const double right = (d * outside * (1 + inside * u)).sum();
    const double wrong = (d * outside * (1 - inside * u)).sum();
    return std::log(right / std::max(wrong, kLeastError * right)) / 2;
  }
};

class Boosting {
 public:
  Boosting(const Booster& booster, const Training& training, const Settings& settings)
      : booster_(booster),
        training_(training),
        maxDepth_(settings.integer("maxDepth")),
        start_(training.weights / training.weights.sum()),
        weights_(start_),
        margins_(Vector::Zero(start_.size())) {
    if (booster.costInside || booster.costOutside) costs_[kMajority] = 1 / settings.number("costRatio");
    if (booster.sampler == nullptr) {
      grower_.emplace(training.x, training.y, maxDepth_, 1);
      return;
    }
    Options options{{"method", booster.sampler}, {"ratio", settings["ratio"]}};
    if (const Value* k = find(settings.fields(), "k")) options.emplace_back("k", *k);
    chain_.push_back(chooseSampler(options));
  }

  const Vector& weights() const { return weights_; }

  Attempt attempt(const Random& random, Notes& notes) {
    Attempt result{.tree = growTree(random, notes)};
    result.prior = result.tree.contents.front().score;
    const int cells = 2 * count(result.tree.nodes);
    result.d = result.u = result.inside = result.outside = Vector::Zero(cells);
    for (int cell = 0; cell < cells; ++cell) {
      double& score = result.tree.contents[cell / 2].score;
      if (!booster_.usesProbabilities) score = score > 0.5 ? 1 : 0;
      result.u[cell] = cell % 2 == kMinority ? 2 * score - 1 : 1 - 2 * score;
      result.inside[cell] = booster_.costInside ? costs_[cell % 2] : 1;
      result.outside[cell] = booster_.costOutside ? costs_[cell % 2] : 1;
    }
    result.cellOf = result.tree.leavesOf(training_.x);
    for (int row = 0; row < count(training_.y); ++row) {
      result.cellOf[row] = 2 * result.cellOf[row] + training_.y[row];
      result.d[result.cellOf[row]] += weights_[row];
    }
    return result;
  }

  /// Moves the weights on, and reports the round.
  Round accept(const Attempt& attempt) {
    const double vote = attempt.vote();
    Vector factors = -vote * attempt.inside * attempt.u;
    portable::exponentiate(factors);
    factors *= attempt.outside;
    const double total = (attempt.d * factors).sum();
    factors /= total;
    Round round{.vote = vote, .error = attempt.error(), .trainingError = 0, .bound = 0};
    for (int row = 0; row < count(training_.y); ++row) {
      weights_[row] *= factors[attempt.cellOf[row]];
      margins_[row] += vote * attempt.u[attempt.cellOf[row]];
      round.trainingError += margins_[row] <= 0 ? start_[row] : 0;
    }
    // Before normalising and outer costs, a wrong row weighs at least what it did at the start.
    // For M1, the sum of those weights is the product of 2 sqrt(e (1 - e)).
    for (const Label label : {kMajority, kMinority}) unscaling_[label] *= total / attempt.outside[label];
    for (int cell = 0; cell < factors.size(); ++cell) {
      round.bound += attempt.d[cell] * factors[cell] * unscaling_[cell % 2];
      if (cell % 2 == kMinority) round.minorityShare += attempt.d[cell];
    }
    // With costs it can pass 1, and then says nothing.
    round.bound = std::min(round.bound, 1.0);
    return round;
  }

 private:
  Tree growTree(const Random& random, Notes& notes) {
    if (!grower_) {
      // Synthetic rows take their parents' weights, and last for this tree only.
      const Dataset* coded = training_.coded;
      History history = resample(coded != nullptr ? Dataset{coded->x, training_.y, weights_, coded->levels}
                                                  : Dataset{training_.x, training_.y, weights_},
                                 chain_, random);
      merge(notes, history.notes);
      Dataset sample = keptRows(std::move(history));
      if (coded != nullptr) sample.x = oneHot(sample.x, oneHotFeatures(sample.levels));
      return TreeGrower(sample.x, sample.y, maxDepth_, 1).grow(sample.weights);
    }
    if (!booster_.costInside || booster_.costOutside) return grower_->grow(weights_);
    // AdaC1's vote rewards the tree for C D, and its weights alone do not hold the costs.
    Vector costly = weights_;
    for (int row = 0; row < count(training_.y); ++row) costly[row] *= costs_[training_.y[row]];
    return grower_->grow(costly);
  }

  Booster booster_;
  const Training& training_;
  int maxDepth_;
  std::array<double, 2> costs_{1, 1};
  std::optional<TreeGrower> grower_;
  std::vector<Sampler> chain_;
  Vector start_;
  Vector weights_;
  Vector margins_;
  std::array<double, 2> unscaling_{1, 1};
};

std::unique_ptr<Model> boost(const Booster& booster, const Training& training, const Settings& settings,
                             const Random& random, Notes& notes) {
  Boosting boosting(booster, training, settings);
  auto ensemble = std::make_unique<Ensemble>(training);
  for (int round = 1; round <= settings.integer("rounds"); ++round) {
    Attempt attempt = boosting.attempt(random.fork(round), notes);
    for (int draw = 1; booster.sampler != nullptr && draw < kMostDraws && attempt.vote() <= kLeastVote;
         ++draw) {
      attempt = boosting.attempt(random.fork(round).fork("again").fork(draw), notes);
    }
    if (!(attempt.vote() > kLeastVote)) {
      notes.push_back(
          ensemble->empty()
              ? Note("empty-ensemble",
                     "The first tree was no better than chance, so every score is the prior.")
              : Note("useless-round",
                     "Round {round}'s tree was no better than chance, so boosting stopped before it.",
                     {{"round", round}}));
      break;
    }
    // Later trees learn from weights that chase the mistakes, and stand for no population.
    if (ensemble->empty()) ensemble->setPrior({.share = attempt.prior, .ofVotes = true});
    const Vector before = boosting.weights();
    const Round report = boosting.accept(attempt);
    ensemble->add(asModel(std::move(attempt.tree)), report, before);
    if (report.error == 0) {
      notes.push_back({"perfect-round",
                       "Round {round}'s tree made no mistake, so boosting stopped there.",
                       {{"round", round}}});
      break;
    }
  }
  return ensemble;
}

}  // namespace

std::unique_ptr<Model> adaboostM1(const Training& training, const Settings& settings, Random random,
                                  Notes& notes) {
  return boost({}, training, settings, random, notes);
}

std::unique_ptr<Model> adaboostM2(const Training& training, const Settings& settings, Random random,
                                  Notes& notes) {
  return boost({.usesProbabilities = true}, training, settings, random, notes);
}

std::unique_ptr<Model> adac1(const Training& training, const Settings& settings, Random random,
                             Notes& notes) {
  return boost({.costInside = true}, training, settings, random, notes);
}

std::unique_ptr<Model> adac2(const Training& training, const Settings& settings, Random random,
                             Notes& notes) {
  return boost({.costOutside = true}, training, settings, random, notes);
}

std::unique_ptr<Model> adac3(const Training& training, const Settings& settings, Random random,
                             Notes& notes) {
  return boost({.costInside = true, .costOutside = true}, training, settings, random, notes);
}

std::unique_ptr<Model> smoteboost(const Training& training, const Settings& settings, Random random,
                                  Notes& notes) {
  return boost({.usesProbabilities = true, .sampler = "smote"}, training, settings, random, notes);
}

std::unique_ptr<Model> rusboost(const Training& training, const Settings& settings, Random random,
                                Notes& notes) {
  return boost({.usesProbabilities = true, .sampler = "random-under"}, training, settings, random, notes);
}

}  // namespace skewlab
