#include <algorithm>
#include <array>
#include <skewlab/data/note.hpp>
#include <skewlab/metrics/calibration.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

Reliability reliabilityOf(const Ranking& ranking, double oddsFactor) {
  if (!hasProbabilities(ranking)) {
    const auto [from, to] = spanOf(ranking);
    fail("not-probabilities", "Calibration needs scores from 0 to 1, and these run from {from} to {to}.",
         {{"from", from}, {"to", to}});
  }
  constexpr int kBins = 10;
  struct Bin {
    double share = 0;
    double minority = 0;
    double score = 0;
  };
  std::array<Bin, kBins> bins{};
  Reliability result;
  Confusion above = ranking.at(0);
  const double total = above.total();
  for (int cut = 1; cut < ranking.cuts(); ++cut) {
    const Confusion cells = ranking.at(cut);
    const double minority = (cells.tp - above.tp) / total;
    const double majority = (cells.fp - above.fp) / total;
    const double score = shiftOdds(ranking.threshold(cut), oddsFactor);
    // A score on an edge goes to the lower bin, as in scikit-learn.
    int place = 0;
    while (place + 1 < kBins && score > (place + 1.0) / kBins) ++place;
    Bin& bin = bins[place];
    bin.share += minority + majority;
    bin.minority += minority;
    bin.score += (minority + majority) * score;
    result.brier += minority * (1 - score) * (1 - score) + majority * score * score;
    above = cells;
  }
  for (const Bin& bin : bins) {
    if (bin.share == 0) continue;
    result.predicted.push_back(bin.score / bin.share);
    result.observed.push_back(bin.minority / bin.share);
    result.share.push_back(bin.share);
    result.meanScore += bin.score;
  }
  return result;
}

}  // namespace skewlab
