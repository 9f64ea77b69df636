#include "tree.hpp"

#include <algorithm>
#include <utility>

namespace skewlab {

Rows Tree::leavesOf(const Matrix& x) const {
  // A block of rows descends level by level, so that no row waits for another and nothing branches.
  constexpr int kBlockRows = 128;
  const int rows = static_cast<int>(x.rows());
  const int features = static_cast<int>(x.cols());
  const Node* const all = nodes.data();
  Rows leaves(rows, 0);
  for (int first = 0; first < rows; first += kBlockRows) {
    const std::span block = std::span(leaves).subspan(first, std::min(kBlockRows, rows - first));
    for (int moved = 1, level = 0; moved != 0 && level < depth; ++level) {
      moved = 0;
      const double* row = x.data() + first * features;
      for (int& at : block) {
        const Node& node = all[at];
        moved |= at ^ node.lower;
        at = node.lower + static_cast<int>(row[node.feature] > node.cut);
        row += features;
      }
    }
  }
  return leaves;
}

Explanation Tree::explain(const Matrix& row) const {
  Explanation explanation{.kind = "path"};
  int at = 0;
  while (nodes[at].lower != at) {
    const auto [cut, feature, lower] = nodes[at];
    const bool above = row(0, feature) > cut;
    explanation.lines.push_back({{"feature", feature}, {"value", cut}, {"above", above}});
    at = lower + static_cast<int>(above);
  }
  explanation.values = {{"rows", contents[at].rows}};
  return explanation;
}

std::vector<Question> Tree::questions() const {
  std::vector<Question> all(nodes.size());
  for (int at = 0; at < count(nodes); ++at) {
    const auto [cut, feature, lower] = nodes[at];
    all[at] = {feature, cut, lower == at ? -1 : lower, contents[at].score};
  }
  return all;
}

namespace {

class SingleTree final : public Model {
 public:
  explicit SingleTree(Tree tree) : tree_(std::move(tree)) {}

  Vector score(const Matrix& x, Notes& /*notes*/) const override {
    const Rows leaves = tree_.leavesOf(x);
    Vector scores(x.rows());
    for (int row = 0; row < count(leaves); ++row) scores[row] = tree_.contents[leaves[row]].score;
    return scores;
  }
  Explanation explain(const Matrix& row) const override { return tree_.explain(row); }
  LearnedParameters learned() const override { return {.tree = tree_.questions()}; }

 private:
  Tree tree_;
};

}  // namespace

std::unique_ptr<Model> asModel(Tree tree) {
  return std::make_unique<SingleTree>(std::move(tree));
}

std::unique_ptr<Model> tree(const Training& training, const Settings& settings, Random /*random*/,
                            Notes& /*notes*/) {
  TreeGrower grower(training.x, training.y, settings.integer("maxDepth"), settings.integer("minLeaf"));
  return asModel(grower.grow(training.weights));
}

}  // namespace skewlab
