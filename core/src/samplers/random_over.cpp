// Random oversampling: copies of minority rows, drawn with replacement.
#include "planning.hpp"

namespace skewlab {

Plan randomOver(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  std::vector<Child> copies(childrenWanted(data, settings.number("ratio"), plan));
  if (copies.empty()) return plan;

  const Rows minority = rowsOf(data.y, kMinority);
  for (Child& copy : copies) copy.parent = minority[random.below(count(minority))];
  create("copy", std::move(copies), data, plan);
  return plan;
}

}  // namespace skewlab
