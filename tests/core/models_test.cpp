#include <skewlab/metrics/curves.hpp>

#include "support.hpp"

namespace skewlab {
namespace {

/// With few rounds, where it has rounds.
Learner quick(const Entry<LearnerFunction>& entry, Options options = {}) {
  options.emplace_back("model", entry.id);
  if (entry.parameters.front().name == "rounds") options.emplace_back("rounds", 5);
  return chooseLearner(options);
}

struct Fit {
  Fit(const Dataset& data, const Learner& learner)
      : model(fitMeasurements(data, learner, Random(1), notes)) {}
  Fit(const Dataset& data, const Options& options) : Fit(data, chooseLearner(options)) {}

  Vector score(const Matrix& x) { return model->score(x, notes); }

  Notes notes;
  std::unique_ptr<Model> model;
};

bool areScores(const Vector& scores) {
  return (scores >= 0 && scores <= 1).all();
}

}  // namespace

TEST_CASE("models: each keeps the contract") {
  Dataset data = drawn({{"points", 150}, {"prevalence", 0.2}, {"overlap", 0.5}});
  data.x.col(1) *= -1;  // So that the classes differ in direction too, which is all that a multinomial sees.
  for (const auto& entry : learners()) {
    INFO(entry.id);
    Fit fit(data, quick(entry));
    const Vector scores = fit.score(data.x);
    CHECK(areScores(scores));
    CHECK(areScores(fit.score(data.x * 1e6)));
    CHECK(fit.score(Matrix(0, 2)).size() == 0);
    CHECK((scores == Fit(data, quick(entry)).score(data.x)).all());
    CHECK(fit.score(data.x.row(9))[0] == doctest::Approx(scores[9]));
    CHECK(!fit.model->explain(data.x.row(9)).kind.empty());
    if (entry.id == "majority") continue;
    CHECK(rocAuc(Ranking(data.y, scores)) > 0.8);

    Dataset weighted = data;
    weighted.weights = Vector::Ones(data.rows());
    weighted.weights(rowsOf(data.y, kMinority)) = 4;
    const Vector byClass = Fit(data, quick(entry, {{"classWeight", 4}})).score(data.x);
    CHECK((byClass == Fit(weighted, quick(entry)).score(data.x)).all());
  }
}

TEST_CASE("models: constant features, separable classes and one minority row give scores or a named error") {
  Dataset zeroWeights = line({0, 1, 2, 3, 4, 5}, {0, 0, 0, 1, 1, 1});
  zeroWeights.weights = Vector::LinSpaced(6, 0, 1);
  const std::vector tables{line({3, 3, 3, 3, 3}, {0, 0, 0, 1, 1}), line({0, 1, 2, 8, 9}, {0, 0, 0, 1, 1}),
                           line({0, 1, 2, 3}, {0, 1, 0, 0}), line({0, 0}, {0, 1}), zeroWeights};
  for (const auto& entry : learners()) {
    for (const Dataset& data : tables) {
      INFO(entry.id, " on ", data.x.transpose());
      try {
        CHECK(areScores(Fit(data, quick(entry)).score(Matrix{{-50}, {3}, {8.5}})));
      } catch (const Error& error) {
        CHECK(entry.id == "smoteboost");
        CHECK(error.note().code == "one-minority-row");
      }
    }
  }
  CHECK(has(Fit(tables[1], {{"model", "logistic"}, {"l2", 0}}).notes, "separable"));
  CHECK(has(Fit(tables[0], {{"model", "gaussian-nb"}}).notes, "constant-features"));
  CHECK(has(Fit(tables[1], {{"model", "adaboost-m1"}}).notes, "perfect-round"));
  Fit useless(tables[3], {{"model", "adaboost-m1"}});
  CHECK(has(useless.notes, "empty-ensemble"));
  CHECK(useless.score(Matrix{{7}})[0] == 0.5);
}

TEST_CASE("kNN: the score is the minority's share of the neighbours' weight") {
  Dataset data = line({0, 1, 2, 10}, {1, 0, 0, 1});
  data.weights = Vector{{3, 1, 2, 100}};
  CHECK(Fit(data, {{"model", "knn"}, {"k", 3}}).score(Matrix{{0.9}})[0] == 0.5);
  CHECK(has(Fit(data, {{"model", "knn"}}).notes, "few-neighbors"));
}

TEST_CASE("tree: it finds XOR, whose first cut gains nothing, and cuts between adjacent doubles") {
  const Dataset crossed{Matrix{{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {0, 0, 1, 1}};
  CHECK((Fit(crossed, {{"model", "tree"}}).score(crossed.x) == Vector{{0, 0, 1, 1}}).all());
  const Dataset close = line({1 + 0x1p-52, 1 + 0x1p-51}, {0, 1});
  CHECK((Fit(close, {{"model", "tree"}}).score(close.x) == Vector{{0, 1}}).all());
}

TEST_CASE("bagging: any single model can be its base, and a balanced sample is half minority") {
  const Dataset data = overlapping(1);
  const auto& bagging = *std::ranges::find(learners(), "bagging", &Entry<LearnerFunction>::id);
  for (const Value& base : bagging.parameters[1].choices) {
    INFO(base.text());
    Fit fit(data, quick(bagging, {{"base", base}, {"balanced", true}}));
    CHECK(areScores(fit.score(data.x)));
    for (const Round& round : fit.model->learned().rounds) CHECK(round.minorityShare == 0.5);
  }
}

TEST_CASE("boosting: two rounds of each rule, worked on paper") {
  // The best stump flags the last two rows, and so misses row 1. Each row starts at 1/6.
  const Dataset data = line({0, 1, 2, 3, 4, 5}, {0, 1, 0, 0, 1, 1});
  const auto check = [&](Options options, double vote, double missed, double found, double cleared) {
    INFO(options.front().value.text());
    options.insert(options.end(), {{"rounds", 2}, {"maxDepth", 1}});
    const LearnedParameters learned = Fit(data, options).model->learned();
    REQUIRE(learned.rounds.size() == 2);
    CHECK(learned.rounds[0].vote == doctest::Approx(vote));
    CHECK(learned.weights[1] / learned.weights[4] == doctest::Approx(missed / found));
    CHECK(learned.weights[0] / learned.weights[4] == doctest::Approx(cleared / found));
  };
  // e = 1/6 and b = 1/5.
  check({{"model", "adaboost-m1"}}, std::log(5) / 2, 1, 0.2, 0.2);
  // The left leaf says 1/4: e = (3/4 + 3 x 1/4) / 6 = 1/4, b = 1/3, and each weight is multiplied by b^h.
  check({{"model", "adaboost-m2"}}, std::log(3) / 2, std::pow(3, -0.25), 1.0 / 3, std::pow(3, -0.75));
  // C = 0.8 on the majority. The sum of C D u is (2.4 + 2 - 1) / 6.
  const double a1 = std::log((6 + 3.4) / (6 - 3.4)) / 2;
  check({{"model", "adac1"}}, a1, std::exp(a1), std::exp(-a1), std::exp(-0.8 * a1));
  const double a2 = std::log(4.4 / 1) / 2;
  check({{"model", "adac2"}}, a2, std::exp(a2), std::exp(-a2), 0.8 * std::exp(-a2));
  // The sum of C D is 5.4 / 6, and that of C² D u is (1.92 + 2 - 1) / 6.
  const double a3 = std::log((5.4 + 2.92) / (5.4 - 2.92)) / 2;
  check({{"model", "adac3"}}, a3, std::exp(a3), std::exp(-a3), 0.8 * std::exp(-0.8 * a3));
}

TEST_CASE("boosting: at equal costs the AdaC family is AdaBoost.M1") {
  const Dataset data = overlapping(2, 200);
  const Vector plain = Fit(data, {{"model", "adaboost-m1"}, {"rounds", 20}}).score(data.x);
  for (const char* id : {"adac1", "adac2", "adac3"}) {
    CHECK(Fit(data, {{"model", id}, {"rounds", 20}, {"costRatio", 1}}).score(data.x).isApprox(plain, 1e-12));
  }
}

TEST_CASE(
    "boosting: training error stays under its bound, which for M1 is the product of 2 sqrt(e (1 - e))") {
  const Dataset data = overlapping(3, 200);
  for (const char* id : {"adaboost-m1", "adaboost-m2", "adac1", "adac2", "adac3", "smoteboost", "rusboost"}) {
    INFO(id);
    Fit fit(data, {{"model", id}, {"rounds", 15}, {"maxDepth", 2}});
    const std::vector<Round> rounds = fit.model->learned().rounds;
    double product = 1;
    for (const Round& round : rounds) {
      CHECK(round.trainingError <= round.bound);
      product *= 2 * std::sqrt(round.error * (1 - round.error));
      if (std::string_view(id) == "adaboost-m1") CHECK(round.bound == doctest::Approx(product));
    }
    const Confusion cells = Ranking(data.y, fit.score(data.x)).flagging(0.5);
    CHECK(rounds.back().trainingError == doctest::Approx((cells.fp + cells.fn) / 200));
  }
}

TEST_CASE("ensembles: fewer rounds give the first members of more") {
  const Dataset data = overlapping(4);
  for (const char* id : {"bagging", "rusboost", "smoteboost"}) {
    const auto linesOf = [&](int rounds) {
      return Fit(data, {{"model", id}, {"rounds", rounds}}).model->explain(data.x.row(0)).lines;
    };
    CHECK(linesOf(3).at(2)[0].value == linesOf(6).at(2)[0].value);
    CHECK(linesOf(3).at(2)[1].value == linesOf(6).at(2)[1].value);
  }
}

}  // namespace skewlab
