#pragma once

#include <Eigen/Core>

// Maths libraries disagree in the last bit. These use only arithmetic that IEEE 754 fixes exactly,
// so that a seed gives the same rows on every platform.
namespace skewlab::portable {

/// For a positive, normal `x`.
double log(double x);

/// Replaces each value by its exponential, or by that of ±708 for one beyond.
void exponentiate(Eigen::ArrayXd& values);

/// The unit vector at an angle given in whole turns.
Eigen::Vector2d direction(double turns);

}  // namespace skewlab::portable
