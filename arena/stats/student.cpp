#include "arena/stats/student.hpp"

#include <algorithm>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace seabattle::stats {

namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, InDoubles>;

/// Not every release of Boost takes infinity, and this many degrees are normal to six digits.
Student student(double freedom) {
    return {std::min(freedom, 1e7)};
}

}  // namespace

double critical_value(double freedom, double confidence) {
    return quantile(complement(student(freedom), (1 - confidence) / 2));
}

double chance_below(double freedom, double value) {
    return cdf(student(freedom), value);
}

double critical_ratio(double freedom_above, double freedom_below, double chance) {
    return quantile(boost::math::fisher_f_distribution<double, InDoubles>(freedom_above, freedom_below),
                    chance);
}

}  // namespace seabattle::stats
