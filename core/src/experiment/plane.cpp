#include <skewlab/experiment/plane.hpp>

namespace skewlab {
namespace {

/// Standardised, with nothing left of the categories.
Matrix numbersOf(const Matrix& x, const Encoder& encoder) {
  const auto& [means, deviations] = encoder.scaler();
  Matrix z = Matrix::Zero(x.rows(), x.cols());
  for (int row = 0; row < x.rows(); ++row) {
    for (int column = 0; column < x.cols(); ++column) {
      if (encoder.category(column) != nullptr) continue;
      z(row, column) = (encoder.placeOf(column, x(row, column)) - means[column]) / deviations[column];
    }
  }
  return z;
}

}  // namespace

Matrix Plane::spotsOf(const Matrix& x) const {
  Matrix xy(x.rows(), 2);
  const Matrix z = components ? numbersOf(x, encoder) : Matrix();
  for (int row = 0; row < x.rows(); ++row) {
    for (int axis = 0; axis < 2; ++axis) {
      xy(row, axis) = components ? z.row(row).dot(components->directions.row(axis))
                                 : encoder.placeOf(axes[axis], x(row, axes[axis]));
    }
  }
  return xy;
}

Matrix Plane::inputsAt(const Matrix& xy) const {
  Matrix x = encoder.empty() ? Matrix(Matrix::Zero(xy.rows(), features))
                             : Matrix(encoder.typical().replicate(xy.rows(), 1));
  // Where both axes show one feature, the one across has the last word.
  for (const int axis : {1, 0}) {
    const int feature = axes[axis];
    const Category* category = encoder.category(feature);
    const double mean = encoder.empty() ? 0 : encoder.scaler().means[feature];
    const double unit = units()[axis];
    for (int row = 0; row < xy.rows(); ++row) {
      if (components) {
        x.row(row).head(features) += xy(row, axis) * components->directions.row(axis);
      } else {
        x(row, feature) =
            category != nullptr ? category->codeNear(xy(row, axis)) : (xy(row, axis) - mean) / unit;
      }
    }
  }
  return x;
}

std::array<double, 2> Plane::units() const {
  if (components || encoder.empty()) return {1, 1};
  // Levels have no distance between them, so they are spread about as wide as a number's rows.
  const auto unitOf = [&](int feature) {
    const Category* category = encoder.category(feature);
    return category != nullptr ? category->levels() / 10.0 : encoder.scaler().deviations[feature];
  };
  return {unitOf(axes[0]), unitOf(axes[1])};
}

Plane planeOf(const Scene& scene, int features) {
  if (!scene.table) return {.features = features};
  const Table& table = *scene.table->table;
  Plane plane{.features = features, .axes = scene.table->axes, .encoder = table.encoder};
  if (scene.table->components)
    plane.components = principalComponents(numbersOf(table.rows.data.x, table.encoder));
  return plane;
}

}  // namespace skewlab
