// Always says majority. Its high accuracy is the accuracy paradox.
#include <skewlab/models/models.hpp>

namespace skewlab {
namespace {

class Majority final : public Model {
 public:
  Vector score(const Matrix& x, Notes& /*notes*/) const override { return Vector::Zero(x.rows()); }
  Explanation explain(const Matrix& /*row*/) const override { return {.kind = "constant"}; }
};

}  // namespace

std::unique_ptr<Model> majority(const Training& /*training*/, const Settings& /*settings*/, Random /*random*/,
                                Notes& /*notes*/) {
  return std::make_unique<Majority>();
}

}  // namespace skewlab
