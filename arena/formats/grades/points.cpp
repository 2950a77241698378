#include "arena/formats/grades/points.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/candidate.hpp"
#include "arena/intake/context.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {

std::string spelled_as_level(const std::string& name) {
    return intake::is_level(name) ? lower_case(name) : name;
}

Points read_points(const std::string& list) {
    Points points;
    // A comma before a digit is a decimal one.
    for (const std::string& item : split_at(printable(list), R"(\s*(?:;|,(?![0-9]))\s*)")) {
        const auto parts =
            search_pattern(item, R"(\A\s*([^=\s][^=]*?)\s*[=:]\s*([0-9]{1,6}(?:[.,][0-9]{1,2})?)\s*\z)");
        if (!parts) {
            throw intake::BadField(
                "points",
                fmt::format(
                    "must be like easy=60,medium=80,hard=100, with at most two decimals, and has \"{}\"",
                    printable(item, 40)));
        }
        const std::string level = spelled_as_level((*parts)[1]);
        if (!points
                 .emplace(level, Json::parse(replaced(replaced((*parts)[2], ",", "."), R"(\A0+(?=\d))", ""))
                                     .get<double>())
                 .second) {
            throw intake::BadField("points", fmt::format("has {} twice", level));
        }
    }
    if (points.empty()) {
        throw intake::BadField("points", "must be like easy=60,medium=80,hard=100");
    }
    return points;
}

void require_levels(const Points& points, std::span<const std::string> levels) {
    for (const auto& [level, worth] : points) {
        if (std::ranges::count(levels, level) == 0) {
            throw intake::BadField(
                "points",
                fmt::format("has {}, but the levels that are played are {}{}", level, fmt::join(levels, ", "),
                            did_you_mean(level, {levels.begin(), levels.end()})));
        }
    }
    std::string weaker;
    for (const std::string& level : levels) {
        if (points.contains(level) && !weaker.empty() && points.at(level) < points.at(weaker)) {
            throw intake::BadField(
                "points",
                fmt::format("gives less for {} than for {}, which is the weaker level", level, weaker));
        }
        weaker = points.contains(level) ? level : weaker;
    }
}

double points_for(const Points& points, std::span<const std::string> levels, const std::string& beaten) {
    double worth = 0;
    for (const std::string& level : levels) {
        const auto found = points.find(level);
        worth = found == points.end() ? worth : found->second;
        if (level == beaten) {
            return worth;
        }
    }
    return 0;
}

}  // namespace seabattle::formats
