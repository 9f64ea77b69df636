#include <skewlab/data/checks.hpp>
#include <skewlab/models/models.hpp>
#include <skewlab/models/worksheet.hpp>

namespace skewlab {

Worksheet worksheetOf(const Matrix& x, const Labels& classOf, const Vector& query, const Options& options) {
  Options rest = options;
  const Value model = take(rest, choice("model", {"categorical-nb", "multinomial-nb", "bernoulli-nb"}));
  Parameters parameters;
  for (const auto& entry : learners()) {
    if (entry.id == model.word()) parameters.assign(entry.parameters.begin(), entry.parameters.end() - 1);
  }
  // The last of those was classWeight, which needs a minority.
  const Settings settings(model.word(), parameters, rest);
  BayesSettings bayes{.alpha = settings.number("alpha")};
  if (model == "multinomial-nb") bayes.kind = BayesKind::multinomial;
  if (model == "bernoulli-nb") bayes = {BayesKind::bernoulli, bayes.alpha, settings.number("binarize")};

  checkItems("The table", static_cast<int>(x.rows()), kMaxRows);
  checkLength("table.y", count(classOf), x.rows());
  checkFeatures("table.x", x);
  if (query.size() != x.cols()) {
    fail("feature-mismatch", "query has {test} features, but the table has {train}.",
         {{"test", query.size()}, {"train", x.cols()}});
  }
  const Matrix row = query.transpose();
  checkFeatures("query", row);
  Worksheet sheet{.bayes = {x, classOf, Vector::Ones(x.rows()), bayes}};
  sheet.working = sheet.bayes.workingFor(row, sheet.notes);
  return sheet;
}

}  // namespace skewlab
