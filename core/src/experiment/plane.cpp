#include <skewlab/experiment/plane.hpp>

namespace skewlab {

Matrix Plane::spotsOf(const Matrix& x) const {
  Matrix xy(x.rows(), 2);
  if (!components) {
    for (int axis = 0; axis < 2; ++axis) xy.col(axis) = x.col(axes[axis]);
    return xy;
  }
  Matrix z;
  for (int row = 0; row < x.rows(); ++row) {
    z = x.row(row);
    scaler.standardise(z);
    for (int axis = 0; axis < 2; ++axis) xy(row, axis) = z.row(0).dot(components->directions.row(axis));
  }
  return xy;
}

Matrix Plane::inputsAt(const Matrix& xy) const {
  Matrix x = Matrix::Zero(xy.rows(), features);
  // Where both axes show one feature, the one across has the last word.
  for (const int axis : {1, 0}) {
    const int feature = axes[axis];
    const double mean = scaler.empty() ? 0 : scaler.means[feature];
    const double unit = units()[axis];
    for (int row = 0; row < xy.rows(); ++row) {
      if (components) {
        x.row(row) += xy(row, axis) * components->directions.row(axis);
      } else {
        x(row, feature) = (xy(row, axis) - mean) / unit;
      }
    }
  }
  return x;
}

std::array<double, 2> Plane::units() const {
  if (components || scaler.empty()) return {1, 1};
  return {scaler.deviations[axes[0]], scaler.deviations[axes[1]]};
}

Plane planeOf(const Scene& scene, int features) {
  if (!scene.table) return {.features = features};
  const Table& table = *scene.table->table;
  Plane plane{.features = features, .axes = scene.table->axes, .scaler = table.scaler};
  if (scene.table->components) plane.components = principalComponents(table.rows.data.x, table.scaler);
  return plane;
}

}  // namespace skewlab
