// The options of a round robin, as they are given and stored.
#pragma once

#include "arena/contest/format_options.hpp"
#include "arena/formats/round_robin/curve_precision.hpp"
#include "arena/support/arguments.hpp"

namespace seabattle::formats {

struct RoundRobinOptions {
    std::optional<std::string> gauntlet;  ///< The name of the bot that plays the rest.
    std::optional<CurvePrecision> curve_precision;
};
BOOST_DESCRIBE_STRUCT(CurvePrecision, (), (half_width, confidence))
BOOST_DESCRIBE_STRUCT(RoundRobinOptions, (), (gauntlet, curve_precision))

inline RoundRobinOptions round_robin_options(const model::Settings& settings) {
    return contest::options_of<RoundRobinOptions>(settings);
}

}  // namespace seabattle::formats
