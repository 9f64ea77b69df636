#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <skewlab/data/edits.hpp>
#include <skewlab/data/folds.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/data/portable_math.hpp>

namespace skewlab {

TEST_CASE("random: the stream is SplitMix64") {
  // The generator's published first outputs for the seed 1234567.
  Random random(1234567);
  for (const auto bits : {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL}) {
    CHECK(random.uniform() == std::ldexp(static_cast<double>(bits >> 11), -53));
  }
}

TEST_CASE("random: forks differ from each other, and forking draws nothing") {
  Random root(1);
  std::set firsts{root.fork("ab").uniform(), root.fork("ba").uniform()};
  for (int i = 0; i < 100; ++i) firsts.insert({root.fork(i).uniform(), Random(2).fork(i).uniform()});
  CHECK(firsts.size() == 202);
  CHECK(root.uniform() == Random(1).uniform());
}

TEST_CASE("random: normal pairs are standard and independent") {
  constexpr int kDraws = 20'000;
  Random random(3);
  double sum = 0;
  double products = 0;
  double withinOne = 0;
  for (int i = 0; i < kDraws; ++i) {
    const auto [u, v] = random.normalPair();
    sum += u;
    products += u * v;
    withinOne += static_cast<int>(std::abs(v) < 1);
  }
  const double bound = 4 / std::sqrt(kDraws);
  CHECK(std::abs(sum / kDraws) < bound);
  CHECK(std::abs(products / kDraws) < bound);
  CHECK(std::abs(withinOne / kDraws - std::erf(1 / std::numbers::sqrt2)) < bound / 2);
}

TEST_CASE("random: every item is as likely to be shuffled to the front") {
  Random random(4);
  std::array<int, 5> chosen{};
  for (int i = 0; i < 5'000; ++i) {
    Rows items = sequence(5);
    random.shuffleFront(items, 2);
    ++chosen[items[1]];
  }
  for (const int times : chosen) CHECK(std::abs(times - 1'000) < 120);
}

TEST_CASE("portable maths agrees with the standard library") {
  Random random(5);
  for (int i = 0; i < 500; ++i) {
    const double x = std::exp(1'200 * (random.uniform() - 0.5));
    CHECK(portable::log(x) == doctest::Approx(std::log(x)).epsilon(1e-15));
    const double turns = 6 * random.uniform() - 3;
    CHECK(std::abs(portable::direction(turns).x() - std::cos(2 * std::numbers::pi * turns)) < 1e-14);
    CHECK(std::abs(portable::direction(turns).y() - std::sin(2 * std::numbers::pi * turns)) < 1e-14);
  }
}

TEST_CASE("the portable exponential agrees with the standard library, and stays finite") {
  const Vector powers = Vector::LinSpaced(4001, -700, 700).cube() / 490'000;
  Vector values = powers;
  portable::exponentiate(values);
  for (int i = 0; i < values.size(); ++i) CHECK(std::abs(values[i] / std::exp(powers[i]) - 1) < 1e-15);
  Vector extremes{{-HUGE_VAL, 0, HUGE_VAL}};
  portable::exponentiate(extremes);
  CHECK((extremes > 0 && extremes.isFinite()).all());
  CHECK(extremes[1] == 1);
}

TEST_CASE("parameters: defaults are filled in, and an error says what is accepted") {
  const Parameters parameters{choice("kind", {"plain", "deep"}), integer("k", 5, {1, 9}, {}),
                              onlyWhen("kind", {"deep"}, number("depth", 0.5, {0, 1}, {}))};
  const auto settings = [&](const Options& options) { return Settings("thing", parameters, options); };
  CHECK(settings({}).integer("k") == 5);
  CHECK(settings({}).fields().size() == 2);
  CHECK(settings({{"depth", 1}, {"kind", "deep"}}).number("depth") == 1);
  CHECK_THROWS_WITH(settings({{"k", 1.5}}), "k must be a whole number from 1 to 9, not 1.5.");
  CHECK_THROWS_WITH(settings({{"k", NAN}}), "k must be a whole number from 1 to 9, not NaN.");
  CHECK_THROWS_WITH(settings({{"kind", true}}), R"(kind must be "plain" or "deep", not true.)");
  CHECK_THROWS_WITH(settings({{"depth", 1}}), R"(thing has no option "depth". It accepts: kind, k.)");
}

TEST_CASE("notes: braces in a detail stay text, and a repeated note is merged") {
  Notes notes{{"code", "{a} and {b}", {{"a", "{b}"}, {"b", 0.25}}}};
  CHECK(notes[0].message == "{b} and 0.25");
  merge(notes, {notes[0], {"other", "More."}});
  CHECK(notes.size() == 2);
}

TEST_CASE("edits: rows are named by their place in their class") {
  const Dataset data{.x = Matrix{{0, 0, 7}, {1, 1, 8}, {2, 2, 9}}, .y = {0, 1, 0}};
  const std::vector<Edit> edits{{.label = kMajority, .index = 0},
                                {.label = kMajority, .index = 1, .to = Eigen::Vector2d(5, 6)},
                                {.label = kMinority, .to = Eigen::Vector2d(3, 4)},
                                {.label = kMinority, .index = 40}};
  const EditedData edited = applyEdits(data, edits, Random(1));
  REQUIRE(edited.data.y == Labels{1, 0, 1});
  CHECK(edited.source == Rows{0, 1, -3});
  const Matrix expected{{1, 1, 8}, {5, 6, 9}, {3, 4, edited.data.x(2, 2)}};
  CHECK(std::equal(expected.data(), expected.data() + expected.size(), edited.data.x.data()));
  const std::vector<Edit> bad{{.to = Eigen::Vector2d(NAN, 0)}};
  CHECK_THROWS_AS(applyEdits(data, bad, Random(1)), Error);
}

TEST_CASE("folds: they share out each class evenly, and hold every row once") {
  Random random(6);
  for (int trial = 0; trial < 40; ++trial) {
    const int minority = 1 + random.below(12);
    Labels y(minority + 5 + random.below(60), kMajority);
    std::fill_n(y.begin(), minority, kMinority);
    const std::vector<Rows> folds = stratifiedFolds(y, 5, random.fork(trial));
    REQUIRE(count(folds) == std::min(5, minority));
    Rows all;
    for (const Rows& fold : folds) {
      const auto rare = std::ranges::count_if(fold, [&](int row) { return y[row] == kMinority; });
      CHECK(std::abs(rare * count(folds) - minority) < count(folds));
      CHECK(std::abs(count(fold) * count(folds) - count(y)) < count(folds));
      all.insert(all.end(), fold.begin(), fold.end());
    }
    std::ranges::sort(all);
    CHECK(all == sequence(count(y)));
  }
}

}  // namespace skewlab
