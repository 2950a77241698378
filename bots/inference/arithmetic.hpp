// Functions that give the same bits on every machine.
#pragma once

#include <algorithm>
#include <cmath>

namespace seabattle::inference {

/// About e^x, for x within +-40. The last digit of std::exp differs between machines, and a seed must give
/// the same games on all of them.
inline double exp_of(double x) {
    const double small = std::clamp(x, -40.0, 40.0) / 256;
    double power = 1 + small + small * small / 2;
    for (int squarings = 0; squarings < 8; ++squarings) {
        power *= power;
    }
    return power;
}

/// About the natural log of a positive x. Square roots are exact everywhere.
inline double log_of(double x) {
    for (int roots = 0; roots < 8; ++roots) {
        x = std::sqrt(x);
    }
    return 512 * (x - 1) / (x + 1);
}

}  // namespace seabattle::inference
